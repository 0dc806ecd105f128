import type { RetireReason } from '../games/contract.js';
import { SeededRng } from '../games/rng.js';
import { refuse } from '../protocol/errors.js';
import { banksAfterMove, clocksAt } from './clock.js';
import { abort, judge, MATCH_OVER } from './endings.js';
import type { Input, TimedInput } from './inputs.js';
import { reduceOffer } from './offers.js';
import { countdownFrom, draftOf, type Progress, type Step, type Terms } from './progress.js';

export const NOT_A_PLAYER = refuse('not-a-player', 'This is not your match.');

/** The one fold behind live play, recovery and replay. `before` is left as it is: the steps below work on a draft. */
export function reduce(terms: Terms, before: Progress, { seat, atMs, input }: TimedInput): Step {
  const match = draftOf(before);
  match.seq++;
  match.banksMs = clocksAt(before, atMs);
  match.atMs = match.bankedAtMs = atMs;
  if (input.type === 'rematch') return { ...match, offers: [], rematchId: input.matchId };
  if (seat !== null && 'kind' in input) return reduceOffer(terms, match, seat, input.type, input.kind);
  if (match.status !== 'playing') return MATCH_OVER;
  return seat === null ? reduceEvent(terms, match, input) : reduceSeat(terms, match, seat, input);
}

function reduceEvent({ game }: Terms, match: Progress, input: Input): Step {
  switch (input.type) {
    case 'tick': {
      if (!game.realtime) return refuse('invalid-request', `${game.about.name} has no ticks.`);
      const rng = new SeededRng(match.rng);
      match.position = game.realtime.tick(match.position, rng);
      match.rng = rng.state;
      match.nextTickMs += game.realtime.tickMs;
      return judge(game, match);
    }
    case 'cancel':
      return abort(match, input.reason);
    case 'pause':
      return match;
    case 'resume':
      return {
        ...match,
        away: [],
        turnStartedMs: match.unmoved.length > 0 ? match.atMs : match.turnStartedMs,
        ...countdownFrom(game, match.atMs),
      };
    default:
      return NOT_A_PLAYER;
  }
}

function reduceSeat(terms: Terms, match: Progress, seat: number, input: Input): Step {
  if (match.left.includes(seat)) return refuse('not-a-player', 'You have left this match.');
  switch (input.type) {
    case 'act':
      return act(terms, match, seat, input.action, input.lagMs ?? 0);
    case 'resign':
      return retire(terms, match, seat, 'resignation');
    case 'timeout':
      return retire(terms, match, seat, 'timeout');
    case 'abandon':
      return retire(terms, match, seat, 'abandonment');
    case 'abort':
      if (match.unmoved.length > 0) return abort(match, 'request');
      return refuse('forbidden', 'The match is under way, so it cannot be aborted. You can resign.');
    case 'away':
      return { ...match, away: [...match.away, { seat, untilMs: match.atMs + input.graceMs, unseen: input.unseen }] };
    case 'back':
      return { ...match, away: match.away.filter((absence) => absence.seat !== seat) };
    default:
      return refuse('invalid-request', 'A player cannot do that.');
  }
}

function act({ game, setup }: Terms, match: Progress, seat: number, action: unknown, lagMs: number): Step {
  if (!game.realtime && !match.awaiting.includes(seat)) return refuse('not-your-turn', 'It is not your turn.');
  const rng = new SeededRng(match.rng);
  const acted = game.act(match.position, seat, action, rng);
  if (!acted.ok) return acted;
  if (!setup.rated && game.conduct.offers.includes('takeback'))
    match.undo = { seat, position: match.position, rng: match.rng, earlier: match.undo };
  match.position = acted.state;
  match.rng = rng.state;
  if (game.realtime) return judge(game, match);

  // The clock is settled first, while the turn and the opening are still those in which the move was made.
  match.banksMs = banksAfterMove(match, seat, (setup.clock?.incrementSec ?? 0) * 1000, lagMs);
  const awaiting = game.awaiting(acted.state);
  const othersStillDeciding = match.awaiting.some((other) => other !== seat && awaiting.includes(other));
  if (!othersStillDeciding) {
    match.turn++;
    match.turnStartedMs = match.atMs;
  }
  match.awaiting = awaiting;
  match.unmoved = match.unmoved.filter((other) => other !== seat);
  // A move declines whatever the other side offered. Only the mover's own draw offer outlives it.
  match.offers = match.offers.filter((offer) => offer.kind === 'draw' && offer.seat === seat);
  return judge(game, match);
}

function retire({ game }: Terms, match: Progress, seat: number, why: RetireReason): Progress {
  const position = game.retire(match.position, seat, why);
  const judged = judge(game, { ...match, position, awaiting: game.awaiting(position) });
  if (judged.status !== 'playing') return judged;
  return { ...judged, left: [...match.left, seat], away: match.away.filter((absence) => absence.seat !== seat) };
}
