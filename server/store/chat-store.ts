import type { Database } from './database.js';
import type { ChatLine, User } from './generated/sqlite/client.js';
import type { WriteQueue } from './write-queue.js';

export type { ChatLine };

const PAGE_LINES = 200;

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

  /** Oldest first, to the second, read a page at a time. */
  async *saidBy(userId: string): AsyncGenerator<ChatLine> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: ChatLine[] = await this.database.prisma.chatLine.findMany({
        where: { userId, id: { gt: after } },
        orderBy: { id: 'asc' },
        take: PAGE_LINES,
      });
      yield* page;
      after = page[PAGE_LINES - 1]?.id;
    }
  }

  async clearBefore(time: Date): Promise<void> {
    await this.queue.write((tx) => tx.chatLine.deleteMany({ where: { at: { lt: time } } }));
  }
}
