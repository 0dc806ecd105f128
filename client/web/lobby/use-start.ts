import { useNavigate } from 'react-router';
import type { Account, GameInfo, Level, Reply, RequestOf, SetupRequest } from '../../sdk/index.js';
import { useLive } from '../stores/live.js';
import { usePreferences } from '../stores/preferences.js';
import { asPlayer } from '../stores/session.js';

/** What Play now asks for: rated for registered players and casual for guests, unless the player chose otherwise. */
export function quickSetup(
  game: GameInfo,
  user: Account | null | undefined,
  chosen = usePreferences.getState().quickSetups[game.id],
): SetupRequest {
  const mayRate = game.ranking === 'rating' && user?.guest === false;
  return {
    game: game.id,
    options: game.defaultOptions,
    clock: game.defaultClock,
    ...chosen,
    rated: mayRate && (chosen?.rated ?? true),
  };
}

export interface Start {
  queue(setup: SetupRequest | ((user: Account) => SetupRequest)): Promise<Reply>;
  table(request: RequestOf<'table:create'>): Promise<Reply>;
  join(tableId: string): Promise<Reply>;
  computer(setup: SetupRequest, level: Level, seat?: number, count?: number): Promise<Reply>;
}

/** The ways into a match. Each leads to its waiting page, unless the match is quicker. */
export function useStart(): Start {
  const navigate = useNavigate();
  const wait = (path: string): void => {
    if (!useLive.getState().currentId)
      void navigate(path, { replace: location.pathname === '/queue' || location.pathname === path });
  };
  return {
    queue: (wanted) =>
      asPlayer(async (connection, user) => {
        const setup = typeof wanted === 'function' ? wanted(user) : wanted;
        const reply = await connection.request('queue:join', { setup });
        if (reply.ok) wait(reply.table ? `/table/${reply.table.id}` : '/queue');
        if (reply.ok && !reply.table) sessionStorage.setItem('queue', JSON.stringify(setup));
        return reply;
      }),
    table: (request) =>
      asPlayer(async (connection) => {
        const reply = await connection.request('table:create', request);
        if (reply.ok) wait(`/table/${reply.table.id}`);
        return reply;
      }),
    join: (tableId) =>
      asPlayer(async (connection) => {
        const reply = await connection.request('table:join', { tableId });
        if (reply.ok) wait(`/table/${tableId}`);
        return reply;
      }),
    computer: (setup, level, seat, count = 1) =>
      asPlayer(async (connection) => {
        let reply = await connection.request('table:create', { setup: { ...setup, rated: false }, seat });
        for (let added = 0; reply.ok && added < count; added++) {
          reply = await connection.request('table:add-computer', { tableId: reply.table.id, level });
        }
        return reply.ok && !reply.table.matchId
          ? connection.request('table:start', { tableId: reply.table.id })
          : reply;
      }),
  };
}
