import { findGame, games } from '../../shared/games/catalogue.js';
import type { Game } from '../../shared/games/contract.js';
import { OK, refuse, type Reply } from '../../shared/protocol/errors.js';
import type {
  GameStats,
  History,
  LeaderboardEntry,
  PastMatch,
  Profile,
  RatingPoint,
} from '../../shared/protocol/records.js';
import type { GameRecord } from '../store/record-store.js';
import type { Store } from '../store/store.js';
import { personOf, type User } from '../store/user-store.js';
import { isProvisional, type Rating } from '../../shared/match/players.js';
import { afterIdling, INITIAL_RATING } from './ratings.js';

const PAGE_SIZE = 20;
const LEADERBOARD_SIZE = 50;
const CHART_POINTS = 200;

export const NO_SUCH_GAME = refuse('not-found', 'There is no such game.');

function ratingIn(record: GameRecord | undefined): Rating {
  const { rating, deviation, volatility, ratedAt } = record ?? {};
  if (!rating || !deviation || !volatility || !ratedAt) return INITIAL_RATING;
  return afterIdling({ rating, deviation, volatility }, Date.now() - ratedAt.getTime());
}

function statsOf(game: Game, record: GameRecord | undefined): GameStats {
  const { played = 0, won = 0, lost = 0, drawn = 0, ratedPlayed = 0, bestScore = null } = record ?? {};
  const rating = game.ranking === 'rating' ? ratingIn(record) : null;
  const provisional = rating !== null && isProvisional(rating);
  return { played, won, lost, drawn, ratedPlayed, bestScore, rating: rating && Math.round(rating.rating), provisional };
}

/** Profiles, histories and leaderboards. */
export class Records {
  constructor(private readonly store: Store) {}

  async profile(user: User): Promise<Profile> {
    const records = await this.store.records.of(user.id);
    const stats = games.map((game): [string, GameStats] => [
      game.id,
      statsOf(
        game,
        records.find((record) => record.game === game.id),
      ),
    ]);
    return {
      user: { ...personOf(user), createdAt: user.createdAt.toISOString(), deleted: user.deletedAt !== null },
      stats: Object.fromEntries(stats),
    };
  }

  history(userId: string, game?: string, cursor?: number): Promise<History> {
    return this.store.archive.history(userId, { game, cursor, limit: PAGE_SIZE });
  }

  /** All of someone's finished matches, newest first, read a page at a time. */
  async *wholeHistory(userId: string, game?: string): AsyncGenerator<PastMatch> {
    let cursor: number | undefined;
    do {
      const { matches, nextCursor } = await this.history(userId, game, cursor);
      yield* matches;
      cursor = nextCursor ? Number(nextCursor) : undefined;
    } while (cursor);
  }

  ratingHistory(userId: string, game: string): Promise<RatingPoint[]> {
    return this.store.archive.ratingHistory(userId, game, CHART_POINTS);
  }

  async leaderboard(gameId: string): Promise<Reply<{ entries: LeaderboardEntry[] }>> {
    const game = findGame(gameId);
    if (!game) return NO_SUCH_GAME;
    const named = ({ username, displayName, bot }: User): Omit<LeaderboardEntry, 'value'> => ({
      username,
      displayName,
      bot,
    });
    if (game.ranking === 'score') {
      const scores = await this.store.records.topScores(game.id, LEADERBOARD_SIZE);
      const entries = scores.map(({ user, score, matchId, achievedAt }) => ({
        ...named(user),
        value: score,
        matchId,
        date: achievedAt.toISOString(),
      }));
      return { ok: true, entries };
    }
    const entries = (await this.store.records.topRatings(game.id, LEADERBOARD_SIZE)).map((record) => {
      const rating = ratingIn(record);
      return {
        ...named(record.user),
        value: Math.round(rating.rating),
        provisional: isProvisional(rating),
        played: record.ratedPlayed,
      };
    });
    return { ok: true, entries };
  }

  /** Takes a score, or all of a player's scores, or their rating, off a leaderboard. */
  async strike(gameId: string, userId: string, matchId?: string): Promise<Reply> {
    const game = findGame(gameId);
    if (!game) return NO_SUCH_GAME;
    const { records } = this.store;
    const count = await (game.ranking === 'score'
      ? records.strikeScore(userId, game.id, matchId)
      : records.setRatingStruck(userId, game.id, true));
    return count > 0 ? OK : refuse('not-found', 'That entry is not on the leaderboard.');
  }

  async reinstate(gameId: string, userId: string): Promise<Reply> {
    const count = await this.store.records.setRatingStruck(userId, gameId, false);
    return count > 0 ? OK : refuse('not-found', 'That player has no record in that game.');
  }
}
