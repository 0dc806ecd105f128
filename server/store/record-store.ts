import type { Rating } from '../records/players.js';
import type { Database } from './database.js';
import type { GameRecord, HighScore, User } from './generated/sqlite/client.js';
import type { WriteQueue } from './write-queue.js';

export type { GameRecord };

const inGoodStanding = { banned: false, deletedAt: null };

/** Totals, ratings and high scores. The end of a match writes them. */
export class RecordStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {}

  /** Plain SQL, because every pairing needs it. Null before the first rated match. */
  async rating(userId: string, game: string): Promise<(Rating & { ratedAt: string }) | null> {
    const [row] = await this.database.sql.all<Rating & { ratedAt: string }>(
      `SELECT "rating", "deviation", "volatility", "ratedAt" FROM "GameRecord"
       WHERE "userId" = ? AND "game" = ? AND "rating" IS NOT NULL`,
      [userId, game],
    );
    return row ?? null;
  }

  of(userId: string): Promise<GameRecord[]> {
    return this.database.prisma.gameRecord.findMany({ where: { userId } });
  }

  topRatings(game: string, limit: number): Promise<(GameRecord & { user: User })[]> {
    return this.database.prisma.gameRecord.findMany({
      where: { game, rating: { not: null }, struck: false, user: inGoodStanding },
      orderBy: { rating: 'desc' },
      take: limit,
      include: { user: true },
    });
  }

  topScores(game: string, limit: number): Promise<(HighScore & { user: User })[]> {
    return this.database.prisma.highScore.findMany({
      where: { game, user: inGoodStanding },
      orderBy: [{ score: 'desc' }, { achievedAt: 'asc' }],
      take: limit,
      include: { user: true },
    });
  }

  async strikeScore(userId: string, game: string, matchId?: string): Promise<number> {
    return (await this.queue.write((tx) => tx.highScore.deleteMany({ where: { userId, game, matchId } }))).count;
  }

  async setRatingStruck(userId: string, game: string, struck: boolean): Promise<number> {
    return (await this.queue.write((tx) => tx.gameRecord.updateMany({ where: { userId, game }, data: { struck } })))
      .count;
  }
}
