import { clocksRun } from './clock.js';
import type { TimedInput } from './inputs.js';
import type { Progress, Terms } from './progress.js';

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
  const consider = (candidate: TimedInput): void => {
    if (!next || candidate.atMs < next.atMs) next = candidate;
  };

  if (terms.game.realtime) consider({ seat: null, atMs: match.nextTickMs, input: { type: 'tick' } });
  const openingMs = openingDeadline(terms, match);
  if (openingMs !== null) consider({ seat: null, atMs: openingMs, input: { type: 'cancel', reason: 'no-first-move' } });
  if (clocksRun(match)) {
    for (const seat of match.awaiting) {
      consider({ seat, atMs: match.bankedAtMs + (match.banksMs?.[seat] ?? 0), input: { type: 'timeout' } });
    }
  }
  for (const { seat, untilMs: atMs, unseen } of match.away) {
    const reason = everyoneAway(terms, match) ? 'deserted' : unseen && 'no-first-move';
    consider(
      reason ? { seat: null, atMs, input: { type: 'cancel', reason } } : { seat, atMs, input: { type: 'abandon' } },
    );
  }
  return next;
}

function everyoneAway({ players }: Terms, match: Progress): boolean {
  return players.every(
    ({ computer }, seat) => computer !== null || match.left.includes(seat) || match.away.some((a) => a.seat === seat),
  );
}
