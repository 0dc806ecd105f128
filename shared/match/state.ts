import type { State } from '../protocol/match.js';
import { clocksAt } from './clock.js';
import { openingDeadline } from './deadlines.js';
import type { Progress, Terms } from './progress.js';

/** The match as one viewer may see it at `nowMs`. Optional fields are left out, which keeps real-time frames small. */
export function stateFor(terms: Terms, match: Progress, seat: number | null, nowMs: number): State {
  const over = match.status !== 'playing';
  const state: State = {
    seq: match.seq,
    status: match.status,
    awaiting: match.awaiting,
    turn: match.turn,
    clocksMs: clocksAt(match, nowMs),
    offers: match.offers,
    away: match.away.map((absence) => ({ seat: absence.seat, remainingMs: Math.max(0, absence.untilMs - nowMs) })),
    view: terms.game.view(match.position, { seat, over }),
    outcome: match.outcome,
  };
  if (!over && match.unmoved.length > 0) {
    state.opening = true;
    const deadline = openingDeadline(terms, match);
    if (deadline !== null) state.openingMs = Math.max(0, deadline - nowMs);
  }
  if (!over && match.startsAtMs > nowMs) state.startsInMs = match.startsAtMs - nowMs;
  if (match.left.length > 0) state.left = match.left;
  if (match.abortReason) state.abortReason = match.abortReason;
  if (match.rematchId) state.rematchId = match.rematchId;
  return state;
}
