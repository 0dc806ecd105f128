import type { ReactNode } from 'react';
import { isMyTurn, isPlaying, type Match, type OfferKind } from '../../sdk/index.js';
import { useNow } from '../ui/use-now.js';
import type { Play } from './use-play.js';

const OFFERS: Record<OfferKind, string> = {
  draw: 'offers a draw',
  takeback: 'asks for a takeback',
  rematch: 'wants a rematch',
};

/** The opponent's offer, with the two answers. */
export function OfferLine({ match, play }: { match: Match; play: Play }): ReactNode {
  const offer = match.state.offers.find(({ seat }) => seat !== match.seat);
  if (!offer || match.seat === null) return null;
  return (
    <div className="status offer">
      <span role="status">
        {match.players[offer.seat]?.displayName} {OFFERS[offer.kind]}
      </span>
      <button className="button small primary" onClick={() => void play.command({ type: 'accept', kind: offer.kind })}>
        Accept
      </button>
      <button className="button small" onClick={() => void play.command({ type: 'decline', kind: offer.kind })}>
        Decline
      </button>
    </div>
  );
}

/** One line of fixed height for whatever matters most just now. */
export function StatusLine({ match, receivedAt, play }: { match: Match; receivedAt: number; play: Play }): ReactNode {
  const { state, players, seat } = match;
  const [absence] = state.away.filter((each) => each.seat !== seat);
  const elapsedMs = useNow(absence || state.openingMs || state.startsInMs ? 250 : null) - receivedAt;
  const secondsLeft = (ms: number): number => Math.max(0, Math.ceil((ms - elapsedMs) / 1000));
  const nameOf = (each: number): string => players[each]?.displayName ?? '';
  if (!play.complaint && isPlaying(match) && state.offers.some((offer) => offer.seat !== seat))
    return <OfferLine match={match} play={play} />;

  const myTurn = isMyTurn(match) && !play.sending;
  const awaited = state.awaiting.filter((each) => each !== seat).map(nameOf);
  const line = (): { tone: string; text: string; timer?: string } => {
    if (play.complaint) return { tone: 'refused', text: play.complaint };
    if (state.paused) return { tone: 'warning', text: 'Paused while the server recovers. No clock is running.' };
    if (absence)
      return {
        tone: 'warning',
        text: `${nameOf(absence.seat)} is away.`,
        timer: `${secondsLeft(absence.remainingMs)} s to return`,
      };
    if (state.startsInMs && secondsLeft(state.startsInMs) > 0)
      return { tone: 'turn', text: 'Get ready.', timer: `Starting in ${secondsLeft(state.startsInMs)}` };
    const timer = state.openingMs === undefined ? undefined : `${secondsLeft(state.openingMs)} s to begin`;
    if (myTurn) return { tone: 'turn', text: 'Your turn', timer };
    if (play.sending) return { tone: '', text: 'Sending…' };
    if (awaited.length > 0) return { tone: '', text: `Waiting for ${awaited.join(' and ')}`, timer };
    return { tone: '', text: isPlaying(match) ? 'The match is on' : 'You are watching' };
  };
  const { tone, text, timer } = line();
  return (
    <div className={`status ${tone}`}>
      <span role="status">{text}</span>
      {timer && (
        <span className="numeric timer" role="timer">
          {timer}
        </span>
      )}
    </div>
  );
}
