import type { History, PastMatch, RatingPoint, Result } from '../../shared/protocol/records.js';
import type { Database } from './database.js';
import { decodeHeaders, type Ending, type MatchHeader } from './match-format.js';
import type { UserStore } from './user-store.js';
import type { WriteQueue } from './write-queue.js';

const LATEST_PARTS = 900;

export interface StoredMatch {
  header: MatchHeader;
  ending: Ending;
  endedAt: Date;
  log: string;
}

export interface HistoryQuery {
  game?: string;
  cursor?: number;
  limit: number;
}

/** Matches that have ended. */
export class ArchiveStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
    private readonly users: UserStore,
  ) {}

  async find(id: string): Promise<StoredMatch | null> {
    const rows = await this.database.prisma.match.findMany({ where: { id } });
    const [match] = await decodeHeaders(rows, this.users);
    return match ? { ...match, ending: JSON.parse(match.ending) as Ending } : null;
  }

  async has(id: string): Promise<boolean> {
    return (await this.database.prisma.match.count({ where: { id } })) > 0;
  }

  /** Matches that ended since `time`, looking only at the latest few, as no index holds the time. */
  async endedSince(time: Date): Promise<string[]> {
    const latest = await this.database.prisma.matchPlayer.findMany({
      orderBy: { id: 'desc' },
      take: LATEST_PARTS,
      select: { matchId: true },
    });
    const ids = [...new Set(latest.map(({ matchId }) => matchId))];
    const matches = await this.database.prisma.match.findMany({
      where: { id: { in: ids }, endedAt: { gte: time } },
      select: { id: true },
    });
    return matches.map(({ id }) => id);
  }

  /** Adds what was said about a rematch. False if the log has changed since `before` was read. */
  async extendLog(id: string, before: string, log: string): Promise<boolean> {
    const { count } = await this.queue.write((tx) =>
      tx.match.updateMany({ where: { id, log: before }, data: { log } }),
    );
    return count === 1;
  }

  /** A page of someone's finished matches, newest first. */
  async history(userId: string, { game, cursor, limit }: HistoryQuery): Promise<History> {
    const parts = await this.database.prisma.matchPlayer.findMany({
      where: { userId, game, id: cursor === undefined ? undefined : { lt: cursor } },
      orderBy: { id: 'desc' },
      take: limit + 1,
      include: { match: { omit: { log: true } } },
    });
    const page = parts.slice(0, limit);
    const rows = await decodeHeaders(
      page.map(({ match, seat, result }) => ({ ...match, seat, result })),
      this.users,
    );
    const matches = rows.flatMap(
      ({ id, header: { setup, players, startedAt }, ending, endedAt, seat, result }): PastMatch[] => {
        const { outcome, ratingChanges } = JSON.parse(ending) as Ending;
        if (!outcome) return [];
        const ratingChange = ratingChanges?.[seat] ?? null;
        const times = { startedAt, endedAt: endedAt.toISOString() };
        return [
          { id, game: setup.game, setup, players, seat, result: result as Result, outcome, ratingChange, ...times },
        ];
      },
    );
    return { matches, nextCursor: parts.length > limit ? String(page.at(-1)?.id) : null };
  }

  /** The rating after each of the latest rated matches, oldest first. */
  async ratingHistory(userId: string, game: string, limit: number): Promise<RatingPoint[]> {
    const parts = await this.database.prisma.matchPlayer.findMany({
      where: { userId, game, rating: { not: null } },
      orderBy: { id: 'desc' },
      take: limit,
      select: { rating: true, match: { select: { endedAt: true } } },
    });
    return parts
      .reverse()
      .map(({ rating, match }) => ({ at: match.endedAt.toISOString(), rating: Math.round(rating ?? 0) }));
  }
}
