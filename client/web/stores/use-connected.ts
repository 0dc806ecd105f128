import { useEffect, useState } from 'react';
import type { Connection, Lobby } from '../../sdk/index.js';
import { useSession } from './session.js';

/** The connection while it is up, so that an effect which depends on it runs again after each reconnection. */
export function useConnected(): Connection | null {
  return useSession(({ connection, status }) => (status.state === 'connected' ? connection : null));
}

const RETRY_MS = 1500;

/** The live lobby, for as long as the component shows. */
export function useLobby(): Lobby | null {
  const connection = useConnected();
  const [lobby, setLobby] = useState<Lobby | null>(null);
  useEffect(() => {
    if (!connection) return;
    let showing = true;
    const watch = async (): Promise<void> => {
      const reply = await connection.request('lobby:watch', {});
      if (reply.ok) setLobby(reply.lobby);
      else setTimeout(() => showing && void watch(), RETRY_MS);
    };
    void watch();
    const stop = connection.on('lobby:update', (update) => setLobby(update.lobby));
    return () => {
      showing = false;
      stop();
      if (connection.status.state === 'connected') void connection.request('lobby:unwatch', {});
    };
  }, [connection]);
  return lobby;
}
