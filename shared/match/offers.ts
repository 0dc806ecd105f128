import { refuse, type Refusal } from '../protocol/errors.js';
import type { OfferKind } from '../protocol/match.js';
import { finish, MATCH_OVER } from './endings.js';
import type { Progress, Step, Terms, Undo } from './progress.js';

const OFFERS_AT_FIRST = 3;
const TURNS_PER_EXTRA_OFFER = 20;

/** Whether both sides have asked for a rematch, which the lobby then starts. */
export function rematchAgreed({ players }: Terms, match: Progress): boolean {
  return match.offers.filter(({ kind }) => kind === 'rematch').length === players.length;
}

export function reduceOffer(
  terms: Terms,
  match: Progress,
  seat: number,
  type: 'offer' | 'accept' | 'decline',
  kind: OfferKind,
): Step {
  const obstacle = offerObstacle(terms, match, kind);
  if (obstacle) return obstacle;
  const standing = match.offers.find((offer) => offer.kind === kind);
  const theirs = standing && standing.seat !== seat ? standing : undefined;
  if (type === 'decline' && standing) return { ...match, offers: match.offers.filter((offer) => offer !== standing) };
  if (theirs) return agree(terms, match, kind, theirs.seat, seat);
  if (type !== 'offer') return refuse('invalid-request', `There is no ${kind} offer to ${type}.`);
  if (standing) return refuse('rate-limited', `Your ${kind} offer is still waiting for an answer.`);
  if (kind === 'takeback' && !lastMoveOf(match, seat))
    return refuse('invalid-request', 'You have no move to take back.');
  const made = match.offersMade.filter((offer) => offer.kind === kind && offer.seat === seat).length;
  if (made >= OFFERS_AT_FIRST + Math.floor(match.turn / TURNS_PER_EXTRA_OFFER)) {
    return refuse('rate-limited', `You have offered a ${kind} often enough for now.`);
  }
  return { ...match, offers: [...match.offers, { kind, seat }], offersMade: [...match.offersMade, { kind, seat }] };
}

function offerObstacle({ game, setup }: Terms, match: Progress, kind: OfferKind): Refusal | null {
  if (kind !== 'rematch' && match.status !== 'playing') return MATCH_OVER;
  if (!game.conduct.offers.includes(kind)) return refuse('forbidden', `${game.about.name} has no ${kind} offers.`);
  if (kind === 'takeback' && setup.rated) return refuse('forbidden', 'Moves cannot be taken back in a rated match.');
  if (kind !== 'rematch') return null;
  if (match.status === 'playing') return refuse('invalid-request', 'Finish this match before asking for another.');
  return match.rematchId ? refuse('match-over', 'The rematch has already started.') : null;
}

function agree(terms: Terms, match: Progress, kind: OfferKind, asker: number, answerer: number): Step {
  switch (kind) {
    case 'draw':
      return finish(match, { reason: 'agreement', ranks: terms.players.map(() => 1) });
    case 'takeback':
      return takeBack(terms, match, asker);
    case 'rematch':
      return { ...match, offers: [...match.offers, { kind, seat: answerer }] };
  }
}

function lastMoveOf(match: Progress, seat: number): Undo | null {
  let undo = match.undo;
  while (undo && undo.seat !== seat) undo = undo.earlier;
  return undo;
}

function takeBack({ game }: Terms, match: Progress, seat: number): Step {
  const undo = lastMoveOf(match, seat);
  if (!undo) return refuse('invalid-request', 'There is no move to take back.');
  return {
    ...match,
    position: undo.position,
    rng: undo.rng,
    undo: undo.earlier,
    awaiting: game.awaiting(undo.position),
    turn: match.turn + 1,
    turnStartedMs: match.atMs,
    offers: [],
    // A request that was granted is not pestering, so it does not count towards the limit.
    offersMade: match.offersMade.filter((offer) => offer.kind !== 'takeback' || offer.seat !== seat),
  };
}
