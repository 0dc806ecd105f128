import { useEffect, useState } from 'react';
import type { Connection, Lobby, Reply } from '../../sdk/index.js';
import { useSession } from './session.js';

/** The connection while it is up, so that an effect which depends on it runs again after each reconnection. */
export function useConnected(): Connection | null {
  return useSession(({ connection, status }) => (status.state === 'connected' ? connection : null));
}

const RETRY_MS = 1500;

/** Asks until the refusal, if any, is not a passing one. Returns the way to stop, after which `then` is not called. */
export function keepAsking<Answer extends Reply>(
  ask: () => Promise<Answer>,
  then: (reply: Answer) => void,
): () => void {
  let wanted = true;
  const attempt = async (): Promise<void> => {
    const reply = await ask();
    if (!wanted) return;
    if (reply.ok || !['unavailable', 'rate-limited'].includes(reply.error.code)) then(reply);
    else setTimeout(() => wanted && void attempt(), RETRY_MS);
  };
  void attempt();
  return () => void (wanted = false);
}

/** The live lobby, for as long as the component shows. */
export function useLobby(): Lobby | null {
  const connection = useConnected();
  const [lobby, setLobby] = useState<Lobby | null>(null);
  useEffect(() => {
    if (!connection) return;
    const stopAsking = keepAsking(
      () => connection.request('lobby:watch', {}),
      (reply) => reply.ok && setLobby(reply.lobby),
    );
    const stop = connection.on('lobby:update', (update) => setLobby(update.lobby));
    return () => {
      stopAsking();
      stop();
      if (connection.status.state === 'connected') void connection.request('lobby:unwatch', {});
    };
  }, [connection]);
  return lobby;
}
