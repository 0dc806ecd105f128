import { namesOf } from '../../../shared/match/names.js';
import type { Match, OfferKind } from '../../sdk/index.js';

export const OFFER_WORDS: Record<OfferKind | 'adjourn' | 'resume', { asks: string; noun: string }> = {
  draw: { asks: 'offers a draw', noun: 'draw' },
  takeback: { asks: 'asks for a takeback', noun: 'takeback' },
  rematch: { asks: 'wants a rematch', noun: 'rematch' },
  adjourn: { asks: 'asks to adjourn', noun: 'adjournment' },
  resume: { asks: 'asks to resume', noun: 'resumption' },
};

/** A match, with the length of its move list. */
export interface Moment {
  match: Match;
  moves: number;
}

/** What the others did about an offer between two moments, in words. `ownDoing` names the kinds that the viewer declined. */
export function newsOf(before: Moment, after: Moment, ownDoing: ReadonlySet<OfferKind>): string | null {
  const { seat, players, state } = after.match;
  const was = before.match.state;
  const gone = was.offers.find(({ kind }) => !state.offers.some((offer) => offer.kind === kind));
  if (!gone || seat === null || ownDoing.has(gone.kind) || state.status !== was.status || state.rematchId) return null;
  const other = players.length === 2 ? namesOf(players)[1 - seat] : 'Another player';
  const { noun } = OFFER_WORDS[gone.kind];
  const moved = after.moves > before.moves;

  if (after.moves < before.moves) return gone.seat === seat ? `${other} agreed to the takeback.` : null;
  if (moved && was.awaiting.includes(seat)) return null;
  return gone.seat === seat ? `${other} declined the ${noun}.` : `${other} withdrew the ${noun} offer.`;
}
