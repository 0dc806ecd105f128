import { History, RotateCcw, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { resultFor, verdictOf } from '../../../shared/match/verdict.js';
import type { Match } from '../../sdk/index.js';
import type { WebGame } from '../games/web-game.js';
import { useStart } from '../lobby/use-start.js';
import { Statistics } from '../review/statistics.js';
import { useReview } from '../review/use-review.js';
import { useSession } from '../stores/session.js';
import { Problem } from '../ui/page-states.js';
import { RatingChange } from '../ui/player-name.js';
import { OfferLine } from './status-line.js';
import type { Play } from './use-play.js';

const HEADINGS = { won: 'You won', lost: 'You lost', drawn: 'Draw', solo: 'Match over' };

export function ResultPanel({ match, game, play }: { match: Match; game: WebGame; play: Play }): ReactNode {
  const { id, setup, players, seat, state } = match;
  const { rules, ResultDetail } = game;
  const start = useStart();
  const guest = useSession(({ user }) => user?.guest);
  const review = useReview(match, rules).data;
  const result = state.outcome && seat !== null ? resultFor(state.outcome, seat) : null;
  const change = state.ratingChanges?.[seat ?? -1];
  const offer = state.offers.find(({ kind }) => kind === 'rematch');
  const rematches = rules.conduct.offers.includes('rematch');
  const computers = players.flatMap(({ computer }) => computer ?? []);
  const again = (): unknown =>
    computers[0] && computers.length === players.length - 1
      ? start.computer(setup, computers[0], undefined, computers.length)
      : start.queue(setup);

  return (
    <section className={`result ${result ?? ''}`} aria-label="Result">
      <h2>{result ? HEADINGS[result] : 'Match over'}</h2>
      <p>{verdictOf(match, rules.about)}</p>
      {change !== undefined && (
        <p className="numeric">
          Your rating is now <strong>{(players[seat ?? -1]?.rating ?? 0) + change}</strong>{' '}
          <RatingChange change={change} />
        </p>
      )}
      <Problem>{play.complaint}</Problem>
      <OfferLine match={match} play={play} />
      <div className="actions" role="group" aria-label="What next">
        {state.rematchId ? (
          <Link className="button primary" to={`/match/${state.rematchId}`}>
            To the rematch
          </Link>
        ) : (
          seat !== null &&
          rematches &&
          (!offer || offer.seat === seat) && (
            <button
              className={`button ${offer ? '' : 'primary'}`}
              onClick={() => void play.command({ type: offer ? 'decline' : 'offer', kind: 'rematch' })}
            >
              <RotateCcw /> {offer ? 'Withdraw the rematch offer' : 'Rematch'}
            </button>
          )
        )}
        {seat !== null && (
          <button
            className={`button ${rematches ? '' : 'primary'}`}
            onClick={() => void (rematches ? start.queue(setup) : again())}
          >
            {rematches ? <Search /> : <RotateCcw />} {rematches ? 'New opponent' : 'Play again'}
          </button>
        )}
        <Link className="button" to={`/match/${id}/review`}>
          <History /> Review
        </Link>
      </div>
      {review && state.outcome && (
        <Statistics review={review} players={players} compact={ResultDetail !== undefined && rules.seats.max > 2} />
      )}
      {ResultDetail && <ResultDetail match={match} />}
      {guest && seat !== null && (
        <small className="muted">
          <Link to={`/signup?next=/match/${id}`}>Sign up</Link> to keep your matches and earn a rating.
        </small>
      )}
    </section>
  );
}
