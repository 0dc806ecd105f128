import { Readable } from 'node:stream';
import { setImmediate as otherWork } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { writePgn } from '../../../shared/games/chess/pgn/write.js';
import { chess } from '../../../shared/games/chess/rules.js';
import type { ChessView } from '../../../shared/games/chess/view.js';
import type { Replay } from '../../../shared/match/inputs.js';
import { reviewMatch } from '../../../shared/match/review.js';
import { refuse } from '../../../shared/protocol/errors.js';
import type { Match } from '../../../shared/protocol/match.js';
import { findUser } from '../../accounts/moderation.js';
import { byId, byUsername, granted, Refused } from '../../transport/http/api.js';
import type { ServerGame } from '../server-game.js';

const PGN = 'application/x-chess-pgn';
const response = { 200: { description: 'PGN text', content: { [PGN]: { schema: z.unknown() } } } };

function pgnOf(match: Match, replay: Replay | null, { protocol, host }: FastifyRequest): string {
  const frames = replay && match.setup.clock ? reviewMatch(chess, match, replay).frames.slice(1) : [];
  const clocksMs = frames.map(({ seat, clocksMs: clocks }) => clocks?.[seat ?? 0]);
  return writePgn(match as Match<ChessView>, `${protocol}://${host}/match/${match.id}`, clocksMs);
}

function download(reply: FastifyReply, name: string, body: string | Readable): FastifyReply {
  return reply
    .type(`${PGN}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="playhall-${name.replace(/[^\w-]/g, '_')}.pgn"`)
    .send(body);
}

export const addPgnRoutes: NonNullable<ServerGame['addRoutes']> = (api, { matches, records, users }) => {
  api.get(
    '/api/matches/:id/pgn',
    { schema: { summary: 'A chess match as PGN', params: byId, response } },
    async (request, reply) => {
      const { match } = granted(await matches.snapshot(request.params.id, null));
      if (match.setup.game !== chess.id) throw new Refused(refuse('not-found', 'Only a chess match has a PGN.'));
      const replay = match.state.status === 'playing' ? null : granted(await matches.ended(match.id)).replay;
      return download(reply, match.id, pgnOf(match, replay, request));
    },
  );

  api.get(
    '/api/users/:username/pgn',
    {
      schema: {
        summary: "All of a player's finished chess matches as PGN, newest first",
        params: byUsername,
        response,
      },
    },
    async (request, reply) => {
      const { user } = granted(await findUser(users, request.params.username));
      async function* games(): AsyncGenerator<string> {
        for await (const { id } of records.wholeHistory(user.id, chess.id)) {
          const { match, replay } = granted(await matches.ended(id));
          yield pgnOf(match, replay, request);
          // SQLite answers without ever leaving the event loop, so a long history would hold up every clock.
          await otherWork();
        }
      }
      return download(reply, user.username, Readable.from(games(), { objectMode: false }));
    },
  );
};
