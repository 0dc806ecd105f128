import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Lobby, Player, Setup } from '../../sdk/index.js';
import { useSession } from '../stores/session.js';
import { GamePicture, SetupLabel } from '../ui/game-label.js';
import { Empty, Loading } from '../ui/page-states.js';
import { PlayerName } from '../ui/player-name.js';
import { useStart } from './use-start.js';

interface ListProps {
  lobby: Lobby | null;
}

function Section({
  title,
  count,
  empty,
  rows,
}: {
  title: string;
  count: number | undefined;
  empty: string;
  rows: ReactNode[] | undefined;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <h2 className="section-title">
        {title} {count ? <span className="badge numeric">{count}</span> : null}
      </h2>
      {!rows ? <Loading /> : rows.length === 0 ? <Empty>{empty}</Empty> : <ul className="rows">{rows}</ul>}
      {rows && count !== undefined && count > rows.length && (
        <small className="muted">and {count - rows.length} more</small>
      )}
    </section>
  );
}

/** A table or a match as one line of a list. */
export function SetupRow({
  setup,
  players,
  children,
}: {
  setup: Setup;
  players: Player[];
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <GamePicture game={setup.game} />
      <div className="grow">
        <div className="names">
          {players.slice(0, 2).map((player, index) => (
            <PlayerName key={index} player={player} plain />
          ))}
          {players.length > 2 && <span className="muted">+{players.length - 2}</span>}
        </div>
        <small className="muted">
          <SetupLabel setup={setup} />
        </small>
      </div>
      {children}
    </li>
  );
}

export function OpenTables({ lobby }: ListProps): ReactNode {
  const start = useStart();
  const userId = useSession(({ user }) => user?.id);
  const rows = lobby?.tables.map(({ id, setup, players }) => (
    <SetupRow key={id} setup={setup} players={players}>
      {players.some((player) => player.id === userId) ? (
        <Link className="button small" to={`/table/${id}`}>
          Yours
        </Link>
      ) : (
        <button
          className="button small primary"
          aria-label={`Join ${players[0]?.displayName}`}
          onClick={() => void start.join(id)}
        >
          Join
        </button>
      )}
    </SetupRow>
  ));
  return (
    <Section
      title="Open tables"
      count={lobby?.counts.tables}
      rows={rows}
      empty="No table is open. Open one with Invite a friend."
    />
  );
}

export function LiveMatches({ lobby }: ListProps): ReactNode {
  const rows = lobby?.matches.map(({ id, setup, players }) => (
    <SetupRow key={id} setup={setup} players={players}>
      <Link
        className="button small"
        to={`/match/${id}`}
        aria-label={`Watch ${players.map(({ displayName }) => displayName).join(' and ')}`}
      >
        Watch
      </Link>
    </SetupRow>
  ));
  return <Section title="Live matches" count={lobby?.counts.matches} rows={rows} empty="Nobody is playing just now." />;
}

export function OnlinePeople({ lobby }: ListProps): ReactNode {
  const userId = useSession(({ user }) => user?.id);
  const rows = lobby?.online.map((person) => (
    <li key={person.id} className="person">
      <span className="presence" />
      <div className="grow">
        <PlayerName player={person} />
      </div>
      {person.id === userId ? (
        <small className="muted">You</small>
      ) : (
        <Link
          className="button small quiet"
          to={`/?invite=${person.username}`}
          aria-label={`Invite ${person.displayName}`}
        >
          <Swords /> Invite
        </Link>
      )}
    </li>
  ));
  return <Section title="Online" count={lobby?.counts.online} rows={rows} empty="Nobody is logged in." />;
}
