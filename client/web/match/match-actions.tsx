import { ArrowUpDown, Flag, Handshake, LogOut, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Game } from '../../../shared/games/contract.js';
import { isPlaying, type Match, type OfferKind } from '../../sdk/index.js';
import { Confirm } from '../ui/dialog.js';
import type { Play } from './use-play.js';

interface MatchActionsProps {
  match: Match;
  rules: Game;
  play: Play;
  onFlip?: () => void;
}

export function MatchActions({ match, rules, play, onFlip }: MatchActionsProps): ReactNode {
  const navigate = useNavigate();
  const [confirming, setConfirming] = useState(false);
  const { state, setup, seat } = match;
  const playing = isPlaying(match);
  // Where there can be more than two players, the match goes on without one who resigns.
  const leaves = rules.seats.max > 2;

  const offer = (kind: OfferKind, icon: ReactNode, label: string, made: string): ReactNode => {
    const standing = state.offers.some((each) => each.kind === kind && each.seat === seat);
    return (
      rules.conduct.offers.includes(kind) && (
        <button
          className="button"
          aria-disabled={standing}
          onClick={() => !standing && void play.command({ type: 'offer', kind })}
        >
          {icon} {standing ? made : label}
        </button>
      )
    );
  };
  const resign = async (): Promise<void> => {
    const reply = await play.command({ type: 'resign' });
    if (reply.ok && leaves) void navigate('/');
  };

  return (
    <div className="actions stacked" role="group" aria-label="Match actions">
      {playing && !setup.rated && offer('takeback', <Undo2 />, 'Take back', 'Asked')}
      {playing && offer('draw', <Handshake />, 'Offer draw', 'Offered')}
      {playing && state.opening && (
        <button className="button" onClick={() => void play.command({ type: 'abort' })}>
          <X /> Abort
        </button>
      )}
      {playing && !state.opening && (
        <button className="button" onClick={() => setConfirming(true)}>
          {leaves ? <LogOut /> : <Flag />} {leaves ? 'Leave' : 'Resign'}
        </button>
      )}
      {!playing && (
        <Link className="button" to="/">
          Back to the lobby
        </Link>
      )}
      {onFlip && <FlipButton onFlip={onFlip} />}
      {confirming && (
        <Confirm
          title={leaves ? 'Leave the match?' : 'Resign the match?'}
          yes={leaves ? 'Yes, leave' : 'Yes, resign'}
          onYes={() => void resign()}
          onClose={() => setConfirming(false)}
        >
          {leaves ? 'You keep your score, and the others play on.' : 'Your opponent wins.'}
        </Confirm>
      )}
    </div>
  );
}

export function FlipButton({ onFlip }: { onFlip: () => void }): ReactNode {
  return (
    <button className="button icon" aria-label="Flip the board" title="Flip the board" onClick={onFlip}>
      <ArrowUpDown />
    </button>
  );
}
