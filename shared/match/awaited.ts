import type { Match } from '../protocol/match.js';
import { offerTo } from './votes.js';

/** Whether a match can go no further without its viewer: it is their move, or they are asked to resume. */
export function awaitsViewer({ seat, state }: Match): boolean {
  if (seat === null || state.status !== 'playing') return false;
  return state.awaiting.includes(seat) || offerTo(state.offers, seat)?.kind === 'resume';
}

/** Those that await the viewer first. Within each part the live match leads, then the nearest deadline. */
export function byUrgency(one: Match, other: Match): number {
  // ISO times sort as text, after nothing and before a word.
  const keyOf = ({ id, state }: Match): string => `${state.adjourned ? 'never' : (state.dueAt ?? '')} ${id}`;
  return Number(awaitsViewer(other)) - Number(awaitsViewer(one)) || (keyOf(one) < keyOf(other) ? -1 : 1);
}
