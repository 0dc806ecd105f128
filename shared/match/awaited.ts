import type { Match } from '../protocol/match.js';
import { offerTo } from './votes.js';

/** Whether a match can go no further without its viewer: it is their move, or they are asked to resume. */
export function awaitsViewer({ seat, state }: Match): boolean {
  if (seat === null || state.status !== 'playing') return false;
  return state.awaiting.includes(seat) || offerTo(state.offers, seat)?.kind === 'resume';
}

/** Those that await the viewer first. Within each part the live match leads, then the nearest deadline. */
export function byUrgency(one: Match, other: Match): number {
  const dueMs = ({ state }: Match): number =>
    state.adjourned ? Number.MAX_SAFE_INTEGER : state.dueAt ? Date.parse(state.dueAt) : 0;
  return (
    Number(awaitsViewer(other)) - Number(awaitsViewer(one)) || dueMs(one) - dueMs(other) || (one.id < other.id ? -1 : 1)
  );
}
