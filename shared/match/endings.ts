import type { Game } from '../games/contract.js';
import { refuse } from '../protocol/errors.js';
import type { AbortReason, Outcome } from '../protocol/match.js';
import type { Progress } from './progress.js';

export const MATCH_OVER = refuse('match-over', 'The match is over.');

function close(match: Progress): Progress {
  return { ...match, awaiting: [], offers: [], away: [], adjourned: false, undo: null };
}

export function finish(match: Progress, outcome: Outcome): Progress {
  return { ...close(match), status: 'finished', outcome };
}

export function abort(match: Progress, abortReason: AbortReason): Progress {
  return { ...close(match), status: 'aborted', abortReason };
}

/** Finishes the match if its rules say that the position is final. */
export function judge(game: Game, match: Progress): Progress {
  const outcome = game.outcome(match.position);
  return outcome ? finish(match, outcome) : match;
}
