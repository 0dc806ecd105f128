import './records.css';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { GameInfo, LeaderboardEntry } from '../../sdk/index.js';
import { useGames } from '../stores/queries.js';
import { api, attempt, reasonOf, useSession } from '../stores/session.js';
import { formatDay } from '../ui/dates.js';
import { Confirm } from '../ui/dialog.js';
import { GamePicture } from '../ui/game-label.js';
import { Empty, Loading, Problem, Trouble } from '../ui/page-states.js';
import { PlayerName, Rating } from '../ui/player-name.js';
import { useTitle } from '../ui/use-title.js';

export default function LeaderboardPage(): ReactNode {
  useTitle('Leaderboards');
  const params = useParams();
  const { data: games, error } = useGames();
  if (error) return <Trouble title="The leaderboards cannot be reached" message={reasonOf(error)} />;
  if (!games) return <Loading />;
  const game = params.game ? games.find(({ id }) => id === params.game) : games[0];
  if (!game) return <Trouble title="There is no such game" message="The link may be mistyped, or out of date." />;
  return (
    <div className="page medium">
      <h1>Leaderboards</h1>
      <nav className="tabs" aria-label="Games">
        {games.map(({ id, name }) => (
          <Link key={id} to={`/leaderboards/${id}`} aria-current={id === game.id ? 'page' : undefined}>
            <GamePicture game={id} /> {name}
          </Link>
        ))}
      </nav>
      <Leaderboard game={game} />
    </div>
  );
}

function Leaderboard({ game }: { game: GameInfo }): ReactNode {
  const user = useSession((session) => session.user);
  const { data, error, refetch } = useQuery({
    queryKey: ['leaderboard', game.id],
    queryFn: () => api.leaderboard(game.id),
  });
  const [striking, setStriking] = useState<LeaderboardEntry | null>(null);
  const scores = game.ranking === 'score';
  const strike = ({ username, matchId }: LeaderboardEntry): void =>
    attempt(api.admin.strike(game.id, username, matchId).then(() => refetch()));

  return (
    <section className="card stack" aria-label={game.name}>
      <Problem>{error && reasonOf(error)}</Problem>
      {!data && !error && <Loading />}
      {data?.entries.length === 0 && (
        <Empty>Nobody is here yet. {scores ? 'Set a score' : 'Play a rated match'} to be the first.</Empty>
      )}
      {data && data.entries.length > 0 && (
        <table className="data-table leaderboard">
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Player</th>
              <th scope="col">{scores ? 'Date' : 'Matches'}</th>
              <th scope="col">{scores ? 'Score' : 'Rating'}</th>
              {user?.admin && <td />}
            </tr>
          </thead>
          <tbody>
            {data.entries.map((entry, index) => (
              <tr key={index} className={entry.username === user?.username ? 'own' : undefined}>
                <td>
                  <span className={`rank numeric rank-${index + 1}`}>{index + 1}</span>
                </td>
                <td>
                  <PlayerName player={entry} />
                </td>
                <td className="numeric muted">
                  {entry.date ? (
                    <Link to={`/match/${entry.matchId}/review`}>{formatDay(entry.date)}</Link>
                  ) : (
                    entry.played
                  )}
                </td>
                <td className="numeric value">
                  {scores ? (
                    entry.value.toLocaleString()
                  ) : (
                    <Rating value={entry.value} provisional={entry.provisional} />
                  )}
                </td>
                {user?.admin && (
                  <td>
                    <button
                      className="button small quiet icon"
                      aria-label={`Strike ${entry.displayName}'s entry`}
                      onClick={() => setStriking(entry)}
                    >
                      <Trash2 />
                    </button>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <small className="muted">
        {scores
          ? 'The best single matches of registered players, at the default length and with no computer.'
          : 'A rating with a question mark is provisional. It settles after a dozen matches or so.'}
      </small>
      {striking && (
        <Confirm
          title={`Strike ${striking.displayName}'s entry?`}
          yes="Yes, strike it"
          onYes={() => strike(striking)}
          onClose={() => setStriking(null)}
        >
          It leaves this leaderboard. Their matches stay in their history.
        </Confirm>
      )}
    </section>
  );
}
