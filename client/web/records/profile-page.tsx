import './records.css';
import { useQuery } from '@tanstack/react-query';
import { Ban, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { GameInfo, GameStats, Profile } from '../../sdk/index.js';
import { setBlocked, useBlocks, useGames } from '../stores/queries.js';
import { api, attempt, reasonOf, useSession } from '../stores/session.js';
import { formatDay } from '../ui/dates.js';
import { GamePicture } from '../ui/game-label.js';
import { Loading, Trouble } from '../ui/page-states.js';
import { PlayerName, Rating } from '../ui/player-name.js';
import { useTitle } from '../ui/use-title.js';
import { MatchHistory } from './match-history.js';
import { RatingChart } from './rating-chart.js';

export default function ProfilePage(): ReactNode {
  const { username = '' } = useParams();
  const games = useGames().data;
  const { data, error } = useQuery({ queryKey: ['profile', username], queryFn: () => api.profile(username) });
  useTitle(data?.user.displayName);
  if (error) return <Trouble title="This profile cannot be opened" message={reasonOf(error)} />;
  if (!data || !games) return <Loading />;
  const { user, stats } = data;

  return (
    <div className="page">
      <div className="profile-head">
        <span className="avatar" aria-hidden>
          {[...user.displayName][0]?.toUpperCase()}
        </span>
        <div className="grow">
          <h1>
            <PlayerName player={user} plain />
          </h1>
          <p className="muted">
            @{user.username} · {user.guest ? 'Guest since' : 'Joined'} {formatDay(user.createdAt)}
          </p>
        </div>
        {!user.deleted && <Approaches user={user} />}
      </div>
      <div className="stat-cards">
        {games.map((game) => {
          const own = stats[game.id];
          return own && <StatCard key={game.id} game={game} stats={own} user={user} />;
        })}
      </div>
      <MatchHistory username={user.username} games={games} />
    </div>
  );
}

function Approaches({ user }: { user: Profile['user'] }): ReactNode {
  const myId = useSession((session) => session.user?.id);
  const blocked = useBlocks(myId).data?.users.some(({ id }) => id === user.id) ?? false;
  if (myId === user.id) return null;
  return (
    <div className="row">
      <Link className="button primary" to={`/?invite=${user.username}`}>
        <Swords /> Invite
      </Link>
      {myId && (
        <button className="button" onClick={() => attempt(setBlocked(user.username, !blocked))}>
          <Ban /> {blocked ? 'Unblock' : 'Block'}
        </button>
      )}
    </div>
  );
}

function StatCard({ game, stats, user }: { game: GameInfo; stats: GameStats; user: Profile['user'] }): ReactNode {
  const { played, won, lost, drawn, rating, provisional, ratedPlayed, bestScore } = stats;
  const counts =
    game.ranking === 'score' ? { Played: played, Won: won } : { Played: played, Won: won, Lost: lost, Drawn: drawn };
  return (
    <section className="card stat-card" aria-label={game.name}>
      <div className="row">
        <GamePicture game={game.id} />
        <div className="grow">
          <h2 className="section-title">{game.name}</h2>
          <p className="headline numeric">
            {game.ranking === 'score' && bestScore !== null ? (
              <>
                {bestScore.toLocaleString()} <small className="muted">best score</small>
              </>
            ) : rating !== null && ratedPlayed > 0 ? (
              <Rating value={rating} provisional={provisional} />
            ) : (
              <small className="muted">{game.ranking === 'score' ? 'No score yet' : 'No rated match yet'}</small>
            )}
          </p>
        </div>
      </div>
      {ratedPlayed > 0 && <RatingChart username={user.username} game={game} matches={ratedPlayed} />}
      <dl className="figures numeric">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
