import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { Table } from '../../sdk/index.js';
import { useLive } from '../stores/live.js';
import { asPlayer, openConnection, useSession } from '../stores/session.js';
import { useToasts } from '../stores/toasts.js';
import { GamePicture, SetupLabel } from '../ui/game-label.js';
import { PlayerName } from '../ui/player-name.js';

/** What must reach the player on any page. It floats, so that nothing shifts when it appears. */
export function Notices(): ReactNode {
  const { user, status, notice } = useSession();
  const { pathname } = useLocation();
  const currentId = useLive((live) => live.currentId);
  const queue = useLive((live) => live.queue);
  const tables = Object.values(useLive((live) => live.tables)).filter(
    ({ id, status: state }) => state === 'open' && pathname !== `/table/${id}`,
  );
  const messages = useToasts((toasts) => toasts.messages);
  const waitingAt = tables.findLast(({ players }) => players.some(({ id }) => id === user?.id));
  const away = currentId
    ? { to: `/match/${currentId}`, text: 'Your match is still on.' }
    : queue
      ? { to: '/queue', text: 'You are waiting for an opponent.' }
      : waitingAt && { to: `/table/${waitingAt.id}`, text: 'Your table is open.' };

  return (
    <aside className="notices" aria-label="Notices" aria-live="polite">
      {status.state === 'reconnecting' && (
        <p className="notice warning">
          <WifiOff /> {notice ?? 'Connection lost. Reconnecting…'}
        </p>
      )}
      {status.state === 'closed' && status.error && (
        <p className="notice warning">
          <span>{status.error.message}</span>
          <button className="button small" onClick={() => openConnection()}>
            Try again
          </button>
        </p>
      )}
      {tables
        .filter(({ invited }) => invited.some(({ id }) => id === user?.id))
        .slice(-3)
        .map((table) => (
          <Invitation key={table.id} table={table} />
        ))}
      {away && pathname !== away.to && (
        <p className="notice">
          <span>{away.text}</span>
          <Link className="button small" to={away.to}>
            Go back
          </Link>
        </p>
      )}
      {messages.map((message) => (
        <p key={message} className="notice">
          {message}
        </p>
      ))}
    </aside>
  );
}

function Invitation({ table }: { table: Table }): ReactNode {
  const navigate = useNavigate();
  const [host] = table.players;
  const accept = async (): Promise<void> => {
    const joined = await asPlayer((connection) => connection.request('table:join', { tableId: table.id }));
    if (joined.ok && !joined.table.matchId) void navigate(`/table/${table.id}`);
  };
  return (
    <div className="notice invitation">
      <GamePicture game={table.setup.game} />
      <div>
        <strong>{host && <PlayerName player={host} plain />} invites you</strong>
        <small>
          <SetupLabel setup={table.setup} />
        </small>
      </div>
      <div className="row">
        <button className="button small primary" onClick={() => void accept()}>
          Accept
        </button>
        <button
          className="button small"
          onClick={() => void asPlayer((connection) => connection.request('table:leave', { tableId: table.id }))}
        >
          Decline
        </button>
      </div>
    </div>
  );
}
