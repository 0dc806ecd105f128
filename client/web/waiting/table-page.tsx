import './waiting.css';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import type { Table } from '../../sdk/index.js';
import { ChatBox } from '../chat/chat-box.js';
import { useStart } from '../lobby/use-start.js';
import { rememberTable, useLive } from '../stores/live.js';
import { asPlayer, useSession } from '../stores/session.js';
import { keepAsking, useConnected } from '../stores/use-connected.js';
import { GamePicture, SetupLabel } from '../ui/game-label.js';
import { Loading, Trouble } from '../ui/page-states.js';
import { PlayerName } from '../ui/player-name.js';
import { useTitle } from '../ui/use-title.js';
import { RoomSeats } from './room-seats.js';
import { ShareLink } from './share-link.js';
import { useWaitedMs, Waited } from './waited.js';

const CLOSED = {
  declined: ['Invitation declined', 'Perhaps another time.'],
  withdrawn: ['This table has closed', 'Its host has left.'],
  expired: ['This invitation has expired', 'Nobody took the seat in time.'],
} as const;

export default function TablePage(): ReactNode {
  const { id = '' } = useParams();
  const connection = useConnected();
  const userId = useSession(({ user }) => user?.id);
  const table = useLive((live) => live.tables[id]);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (!connection) return;
    return keepAsking(
      () => connection.request('table:get', { tableId: id }),
      (reply) => {
        setProblem(reply.ok ? null : reply.error.message);
        if (reply.ok) rememberTable(reply.table);
      },
    );
  }, [connection, id]);

  if (!table) return problem ? <Trouble title="This table has closed" message={problem} /> : <Loading />;
  if (table.status === 'started') return <Navigate to={`/match/${id}`} replace />;
  if (table.status !== 'open') return <Trouble title={CLOSED[table.status][0]} message={CLOSED[table.status][1]} />;
  return table.players.some((player) => player.id === userId) ? <Seated table={table} /> : <Arriving table={table} />;
}

function Arriving({ table }: { table: Table }): ReactNode {
  useTitle('You are invited');
  const start = useStart();
  const user = useSession((session) => session.user);
  const [host] = table.players;
  const needsAccount = table.setup.rated ? user?.guest !== false : table.reserved && !user;
  const back = `?next=/table/${table.id}`;
  return (
    <div className="page narrow waiting">
      <div className="card stack centred">
        <GamePicture game={table.setup.game} className="portrait" />
        <h1>{host && <PlayerName player={{ ...host, rating: null }} plain />} invites you to play</h1>
        <p className="muted">
          <SetupLabel setup={table.setup} />
        </p>
        {!needsAccount && (
          <button className="button primary large" onClick={() => void start.join(table.id)}>
            {user ? 'Join' : 'Join as a guest'}
          </button>
        )}
        {(needsAccount || !user) && (
          <p className="muted">
            {needsAccount ? 'This seat needs an account.' : 'Want to keep your results?'}{' '}
            <Link to={`/login${back}`}>Log in</Link> or <Link to={`/signup${back}`}>sign up</Link>.
          </p>
        )}
      </div>
    </div>
  );
}

function Seated({ table }: { table: Table }): ReactNode {
  const navigate = useNavigate();
  const waitedMs = useWaitedMs(table.createdAt);
  const room = table.seats.min !== table.seats.max;
  const [invited] = table.invited;
  const title = room ? 'Waiting room' : `Waiting for ${invited?.displayName ?? 'an opponent'}`;
  useTitle(title);
  const leave = (): void => {
    void asPlayer((connection) => connection.request('table:leave', { tableId: table.id }));
    void navigate('/', { replace: true });
  };
  return (
    <div className={`page waiting ${room ? 'room' : 'narrow'}`}>
      <div className="card stack centred">
        <GamePicture game={table.setup.game} className="portrait" />
        <h1>{title}</h1>
        <p className="muted">
          <SetupLabel setup={table.setup} />
          {table.listed && ' · Listed in the lobby'}
        </p>
        {room && <RoomSeats table={table} />}
        <Waited ms={waitedMs} />
        <button className="button" onClick={leave}>
          {room ? 'Leave' : 'Cancel'}
        </button>
      </div>
      <div className="stack">
        <ShareLink table={table} />
        {(room || invited) && <ChatBox tableId={table.id} />}
      </div>
    </div>
  );
}
