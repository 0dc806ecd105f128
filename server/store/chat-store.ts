import type { Database } from './database.js';
import type { ChatLine, User } from './generated/sqlite/client.js';
import type { WriteQueue } from './write-queue.js';

export type { ChatLine };

export class ChatStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {}

  async add(line: ChatLine): Promise<void> {
    await this.queue.write((tx) => tx.chatLine.createMany({ data: [line] }));
  }

  /** The latest lines of a channel, oldest first, without those from people whom the reader has blocked. */
  async recent(
    channelId: string,
    reader: { id: string | null; seesSpectators: boolean },
    limit: number,
  ): Promise<(ChatLine & { user: User })[]> {
    const lines = await this.database.prisma.chatLine.findMany({
      where: {
        channelId,
        spectator: reader.seesSpectators ? undefined : false,
        user: reader.id ? { blockedBy: { none: { blockerId: reader.id } } } : undefined,
      },
      orderBy: { at: 'desc' },
      take: limit,
      include: { user: true },
    });
    return lines.reverse();
  }

  saidBy(userId: string): Promise<ChatLine[]> {
    return this.database.prisma.chatLine.findMany({ where: { userId }, orderBy: { at: 'asc' } });
  }

  async clearBefore(time: Date): Promise<void> {
    await this.queue.write((tx) => tx.chatLine.deleteMany({ where: { at: { lt: time } } }));
  }
}
