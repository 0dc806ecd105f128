import { findGame } from '../../shared/games/catalogue.js';
import { rulesAt } from '../../shared/games/versions.js';
import type { Progress, Terms } from '../../shared/match/progress.js';
import { stateFor } from '../../shared/match/state.js';
import type { Match, State } from '../../shared/protocol/match.js';
import type { Ending, MatchHeader } from '../store/match-format.js';

/** A match as the server holds it, live or ended. */
export interface MatchRecord {
  readonly header: MatchHeader;
  readonly terms: Terms;
  readonly progress: Progress;
  readonly ending: Ending | null;
  readonly paused: boolean;
  nowMs(): number;
}

export function termsOf({ setup, players, seed, rulesVersion }: MatchHeader): Terms {
  const game = findGame(setup.game);
  if (!game) throw new Error(`This release has no game called ${setup.game}`);
  return { game: rulesAt(game, rulesVersion), setup, players, seed };
}

export function seatOf({ players }: MatchHeader, userId: string | null): number | null {
  const seat = players.findIndex(({ id, computer }) => id === userId && !computer);
  return seat < 0 ? null : seat;
}

export function stateOf(record: MatchRecord, seat: number | null): State {
  const state = stateFor(record.terms, record.progress, seat, record.nowMs());
  if (record.ending?.ratingChanges) state.ratingChanges = record.ending.ratingChanges;
  if (record.paused) state.paused = true;
  return state;
}

export function matchOf(record: MatchRecord, seat: number | null): Match {
  const { id, setup, players, startedAt } = record.header;
  return { id, setup, players, seat, startedAt, state: stateOf(record, seat) };
}
