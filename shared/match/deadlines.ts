import { absenceDeadline, isHeld } from './absence.js';
import { clockRunsFor } from './clock.js';
import type { TimedInput } from './inputs.js';
import type { Progress } from './progress.js';
import { policyOf, type Terms } from './terms.js';

/** When the opening decision falls due, or null if none does. */
export function openingDeadline({ game, setup }: Terms, match: Progress): number | null {
  const { openingSec } = game.conduct;
  if (!setup.clock || openingSec === null || match.unmoved.length === 0) return null;
  return match.turnStartedMs + openingSec * 1000;
}

/** What will happen next if nobody does anything, and when. */
export function nextDeadline(terms: Terms, match: Progress): TimedInput | null {
  if (match.status !== 'playing') return null;
  let next: TimedInput | null = null;
  const consider = (candidate: TimedInput | null): void => {
    if (candidate && (!next || candidate.atMs < next.atMs)) next = candidate;
  };

  if (!isHeld(terms, match)) {
    if (terms.game.realtime) consider({ seat: null, atMs: match.nextTickMs, input: { type: 'tick' } });
    consider(missedOpening(terms, match));
  }
  for (const seat of match.awaiting) {
    if (clockRunsFor(match, seat))
      consider({ seat, atMs: match.bankedAtMs + (match.banksMs?.[seat] ?? 0), input: { type: 'timeout' } });
  }
  for (const absence of match.away) consider(absenceDeadline(terms, match, absence));
  return next;
}

function missedOpening(terms: Terms, match: Progress): TimedInput | null {
  const atMs = openingDeadline(terms, match);
  if (atMs === null) return null;
  const [seat] = match.awaiting;
  // When every seat has failed to begin, nobody is left to win.
  const loses = policyOf(terms).missedFirstMove === 'loss' && match.awaiting.length < terms.players.length;
  return loses && seat !== undefined
    ? { seat, atMs, input: { type: 'timeout' } }
    : { seat: null, atMs, input: { type: 'cancel', reason: 'no-first-move' } };
}
