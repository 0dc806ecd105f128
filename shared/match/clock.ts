import { absenceOf } from './absence.js';
import type { Progress } from './progress.js';

/** The most network delay that one move gets back. */
export const MAX_LAG_REFUND_MS = 500;

function clocksRun(match: Progress): boolean {
  return match.banksMs !== null && match.status === 'playing' && match.unmoved.length === 0;
}

export function clockRunsFor(match: Progress, seat: number): boolean {
  return clocksRun(match) && match.awaiting.includes(seat) && !absenceOf(match, seat)?.excused;
}

/** Each seat's time left at `nowMs`. */
export function clocksAt(match: Progress, nowMs: number): number[] | null {
  const elapsedMs = nowMs - match.bankedAtMs;
  if (!match.banksMs || !clocksRun(match) || elapsedMs <= 0) return match.banksMs;
  return match.banksMs.map((bank, seat) => (clockRunsFor(match, seat) ? Math.max(0, bank - elapsedMs) : bank));
}

/** The banks after `seat` has moved: its increment added, and its delay refunded up to the time the move took. */
export function banksAfterMove(match: Progress, seat: number, incrementMs: number, lagMs: number): number[] | null {
  if (!match.banksMs || !clocksRun(match)) return match.banksMs;
  const refundMs = Math.min(lagMs, match.atMs - match.turnStartedMs);
  return match.banksMs.map((bank, each) => (each === seat ? bank + incrementMs + refundMs : bank));
}
