import { useCallback, useEffect, useState } from 'react';
import type { Command, Match, Reply } from '../../sdk/index.js';
import type { WebGame } from '../games/web-game.js';
import { currentConnection } from '../stores/session.js';

const COMPLAINT_MS = 6000;

export interface Play {
  /** The view to draw: the player's own move shows at once, until the server answers. */
  view: unknown;
  /** Whether a move of the player's is on its way. */
  sending: boolean;
  complaint: string | null;
  complain: (message: string) => void;
  act: (action: unknown) => Promise<Reply>;
  command: (command: Command) => Promise<Reply>;
}

export function usePlay(match: Match, game: WebGame): Play {
  const { id, state } = match;
  const [pending, setPending] = useState<{ turn: number; view: unknown } | null>(null);
  const [complaint, setComplaint] = useState<{ message: string } | null>(null);
  const complain = useCallback((message: string) => setComplaint({ message }), []);
  useEffect(() => {
    const timer = setTimeout(() => setComplaint(null), COMPLAINT_MS);
    return () => clearTimeout(timer);
  }, [complaint]);

  const command = useCallback(
    async (sent: Command, turn?: number): Promise<Reply> => {
      setComplaint(null);
      const reply = await currentConnection().command(id, sent, turn);
      if (!reply.ok) complain(reply.error.message);
      return reply;
    },
    [id, complain],
  );

  const act = useCallback(
    async (action: unknown): Promise<Reply> => {
      const latest = currentConnection().match(id);
      if (game.rules.realtime || !latest || latest.seat === null) return command({ type: 'act', action });
      const { turn, view, awaiting } = latest.state;
      const mine = { turn, view: awaiting.includes(latest.seat) ? game.predict?.(view, latest.seat, action) : null };
      setPending(mine);
      const reply = await command({ type: 'act', action }, turn);
      setPending((held) => (held === mine ? null : held));
      return reply;
    },
    [id, game, command],
  );

  const sending = pending?.turn === state.turn && state.status === 'playing';
  return {
    view: (sending ? pending.view : null) ?? state.view,
    sending,
    complaint: complaint?.message ?? null,
    complain,
    act,
    command,
  };
}
