import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useLive } from '../stores/live.js';
import { useSession } from '../stores/session.js';
import { Loading, Trouble } from '../ui/page-states.js';
import { MatchView } from './match-view.js';

export default function MatchPage(): ReactNode {
  const { id = '' } = useParams();
  const connection = useSession((session) => session.connection);
  const live = useLive(({ matches }) => matches[id]);
  const [problem, setProblem] = useState<string | null>(null);
  // One who leaves a match that goes on becomes a spectator of it, and must ask to be sent it as one.
  const left = live?.match.state.left?.includes(live.match.seat ?? -1) ?? false;

  useEffect(() => {
    if (!connection) return;
    let showing = true;
    void connection.watch(id).then((reply) => showing && setProblem(reply.ok ? null : reply.error.message));
    return () => {
      showing = false;
      const match = useLive.getState().currentId ? undefined : connection.match(id);
      // An offer left behind would pull this player back into a match from wherever they have gone.
      if (match?.state.offers.some(({ kind, seat }) => kind === 'rematch' && seat === match.seat)) {
        void connection.command(id, { type: 'decline', kind: 'rematch' });
      }
      connection.unwatch(id);
    };
  }, [connection, id]);
  useEffect(() => void (left && connection?.watch(id)), [connection, id, left]);

  if (live) return <MatchView key={id} {...live} />;
  return problem ? (
    <Trouble title="This match cannot be opened" message={problem} />
  ) : (
    <Loading what="Setting up the board" />
  );
}
