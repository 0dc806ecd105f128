import type { Rating } from '../../shared/match/players.js';
import type { Database, Sql } from './database.js';
import type { GameRecord, HighScore, User } from './generated/sqlite/client.js';
import type { WriteQueue } from './write-queue.js';

export type { GameRecord };

const inGoodStanding = { banned: false, deletedAt: null };

export type StoredRating = Rating & { ratedAt: string };

/** Plain SQL, because every pairing and every rated ending needs it. Null before the first rated match. */
export async function readRating(sql: Sql, userId: string, game: string): Promise<StoredRating | null> {
  const [row] = await sql.all<StoredRating>(
    `SELECT "rating", "deviation", "volatility", "ratedAt" FROM "GameRecord"
     WHERE "userId" = ? AND "game" = ? AND "rating" IS NOT NULL`,
    [userId, game],
  );
  return row ?? null;
}

/** Totals, ratings and high scores. The end of a match writes them. */
export class RecordStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {}

  rating(userId: string, game: string): Promise<StoredRating | null> {
    return readRating(this.database.sql, userId, game);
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
