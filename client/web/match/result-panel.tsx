import './result.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Match } from '../../sdk/index.js';
import type { WebGame } from '../games/web-game.js';
import { Statistics } from '../review/statistics.js';
import { useReview } from '../review/use-review.js';
import { api, useSession } from '../stores/session.js';
import { RatingChange } from '../ui/player-name.js';
import { Podium } from './podium.js';
import { RematchLine } from './rematch-offer.js';
import { ResultBanner } from './result-banner.js';
import type { Commands } from './use-commands.js';
import { WhatNext } from './what-next.js';

interface ResultPanelProps {
  match: Match;
  game: WebGame;
  commands: Commands;
  /** Whether the match ended while this page showed it. */
  fresh: boolean;
}

/** Other matches may have moved the rating since this one began, so the present figure comes from the profile. */
function RatingLine({
  match: { id, setup, players, seat, state },
  fresh,
}: {
  match: Match;
  fresh: boolean;
}): ReactNode {
  const change = state.ratingChanges?.[seat ?? -1];
  const username = players[seat ?? -1]?.username ?? '';
  const { data: rating } = useQuery({
    queryKey: ['rating-after', id],
    queryFn: async () => (await api.profile(username)).stats[setup.game]?.rating ?? null,
    enabled: fresh && change !== undefined,
    gcTime: 0,
  });
  if (change === undefined) return null;
  return (
    <p className="numeric">
      {typeof rating === 'number' ? (
        <>
          Your rating is now <strong>{rating}</strong>
        </>
      ) : (
        'Your rating in this match:'
      )}{' '}
      <RatingChange change={change} />
    </p>
  );
}

export function ResultPanel({ match, game, commands, fresh }: ResultPanelProps): ReactNode {
  const { id, players, seat, state } = match;
  const { rules, ResultDetail } = game;
  const guest = useSession(({ user }) => user?.guest);
  const review = useReview(match, rules).data;
  return (
    <section className="result" aria-label="Result">
      <ResultBanner match={match} about={rules.about}>
        <RatingLine match={match} fresh={fresh} />
      </ResultBanner>
      <WhatNext match={match} rules={rules} command={commands.command} />
      <RematchLine match={match} commands={commands} />
      {state.outcome && players.length > 2 && <Podium players={players} outcome={state.outcome} />}
      {ResultDetail && <ResultDetail match={match} />}
      {review && state.outcome && (
        <Statistics review={review} players={players} compact={ResultDetail !== undefined && rules.seats.max > 2} />
      )}
      {guest && seat !== null && (
        <small className="muted">
          <Link to={`/signup?next=/match/${id}`}>Sign up</Link> to keep your matches and earn a rating.
        </small>
      )}
    </section>
  );
}
