import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refuse } from '../../../shared/protocol/errors.js';
import { findUser } from '../../accounts/moderation.js';
import type { MatchFile } from '../../base/server-game.js';
import type { Services } from '../services.js';
import { byId, byUsername, granted, Refused, type Api } from './api.js';

export const matchUrl = ({ protocol, host }: FastifyRequest, matchId: string): string =>
  `${protocol}://${host}/match/${matchId}`;

export function download(
  reply: FastifyReply,
  file: Omit<MatchFile, 'write'>,
  name: string,
  body: string | Readable,
): FastifyReply {
  return reply
    .type(`${file.contentType}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="playhall-${name.replace(/[^\w-]/g, '_')}.${file.extension}"`)
    .send(body);
}

/** The downloads of a game that has a file format of its own. */
export function addMatchFileRoutes(
  api: Api,
  { matches, records, store }: Services,
  game: string,
  file: MatchFile,
): void {
  const response = {
    200: { description: `${file.name} text`, content: { [file.contentType]: { schema: z.unknown() } } },
  };

  api.get(
    `/api/matches/:id/${file.extension}`,
    { schema: { summary: `A ${game} match as ${file.name}`, params: byId, response } },
    async (request, reply) => {
      const { match } = granted(await matches.snapshot(request.params.id, null));
      if (match.setup.game !== game) throw new Refused(refuse('not-found', `Only a ${game} match has a ${file.name}.`));
      const replay = match.state.status === 'playing' ? null : granted(await matches.ended(match.id)).replay;
      return download(reply, file, match.id, file.write(match, replay, matchUrl(request, match.id)));
    },
  );

  api.get(
    `/api/users/:username/${file.extension}`,
    {
      schema: {
        summary: `All of a player's finished ${game} matches as ${file.name}, newest first`,
        params: byUsername,
        response,
      },
    },
    async (request, reply) => {
      const { user } = granted(await findUser(store.users, request.params.username));
      async function* texts(): AsyncGenerator<string> {
        for await (const { id } of records.wholeHistory(user.id, game)) {
          const { match, replay } = granted(await matches.ended(id));
          yield file.write(match, replay, matchUrl(request, id));
        }
      }
      return download(reply, file, user.username, Readable.from(texts(), { objectMode: false }));
    },
  );
}
