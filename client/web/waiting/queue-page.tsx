import './waiting.css';
import { Cpu } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import type { SetupRequest } from '../../sdk/index.js';
import { SetupRow } from '../lobby/lobby-lists.js';
import { useStart } from '../lobby/use-start.js';
import { useLive } from '../stores/live.js';
import { usePreferences } from '../stores/preferences.js';
import { currentConnection, useSession } from '../stores/session.js';
import { useConnected, useLobby } from '../stores/use-connected.js';
import { GamePicture, SetupLabel } from '../ui/game-label.js';
import { Loading } from '../ui/page-states.js';
import { useTitle } from '../ui/use-title.js';
import { useWaitedMs, Waited } from './waited.js';

const OFFER_OTHERS_AFTER_MS = 3000;

export default function QueuePage(): ReactNode {
  useTitle('Looking for an opponent');
  const navigate = useNavigate();
  const start = useStart();
  const lobby = useLobby();
  const connection = useConnected();
  const user = useSession((session) => session.user);
  const entry = useLive((live) => live.queue);
  const waitedMs = useWaitedMs(entry?.since);
  const remembered = sessionStorage.getItem('queue');

  // A reload or a lost connection takes a player out of the queue, so this tab asks again.
  const rejoin = useEffectEvent(async () => {
    if (!remembered || useLive.getState().queue || useLive.getState().currentId) return;
    const reply = await currentConnection().request('queue:join', { setup: JSON.parse(remembered) as SetupRequest });
    if (!reply.ok && location.pathname === '/queue') void navigate('/', { replace: true });
  });
  useEffect(() => {
    if (!connection) return;
    void rejoin();
    return connection.on('queue:update', (update) => update.entry === null && void navigate('/', { replace: true }));
  }, [connection, navigate]);

  if (!entry)
    return user === null || (user && !remembered) ? <Navigate to="/" replace /> : <Loading what="Joining the queue" />;
  const others = lobby?.queues.filter(({ setup }) => JSON.stringify(setup) !== JSON.stringify(entry.setup)) ?? [];
  const cancel = (): void => {
    sessionStorage.removeItem('queue');
    void currentConnection().request('queue:leave', {});
    void navigate('/', { replace: true });
  };

  return (
    <div className="page narrow waiting">
      <div className="card stack centred">
        <GamePicture game={entry.setup.game} className="portrait" />
        <h1>Looking for an opponent</h1>
        <p className="muted">
          <SetupLabel setup={entry.setup} />
        </p>
        <Waited ms={waitedMs} />
        <button className="button" onClick={cancel}>
          Cancel
        </button>
      </div>
      {waitedMs > OFFER_OTHERS_AFTER_MS && (
        <div className="card stack">
          <h2 className="section-title">Rather not wait?</h2>
          {others.length > 0 && (
            <ul className="rows">
              {others.map(({ setup, players }) => (
                <SetupRow key={JSON.stringify(setup)} setup={setup} players={players}>
                  {setup.rated && user?.guest ? (
                    <Link className="button small" to="/signup">
                      Sign up to play
                    </Link>
                  ) : (
                    <button className="button small primary" onClick={() => void start.queue(setup)}>
                      Play this
                    </button>
                  )}
                </SetupRow>
              ))}
            </ul>
          )}
          <button className="button" onClick={() => void start.computer(entry.setup, usePreferences.getState().level)}>
            <Cpu /> Play the computer instead
          </button>
        </div>
      )}
    </div>
  );
}
