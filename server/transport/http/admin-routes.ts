import { z } from 'zod';
import { accountSchema, nameSchema, switchesSchema } from '../../../shared/protocol/accounts.js';
import { refuse } from '../../../shared/protocol/errors.js';
import { figuresSchema } from '../../../shared/protocol/records.js';
import { idSchema } from '../../../shared/protocol/socket.js';
import { findUser } from '../../accounts/moderation.js';
import { Directory } from '../../club/directory.js';
import type { Services } from '../services.js';
import { accountOf } from '../../store/user-store.js';
import { byGame, byId, byUsername, granted, noContent, Refused, type Api, type Callers } from './api.js';

const FOUND_USERS = 20;
const entry = byGame.extend(byUsername.shape);

export function addAdminRoutes(
  root: Api,
  { store, moderation, matches, records, metrics, switches, logger, presence }: Services,
  callers: Callers,
): void {
  const directory = new Directory(store, presence);
  const userIdOf = async (username: string): Promise<string> => granted(await findUser(store.users, username)).user.id;

  // The hook covers every route in this scope, so a new one cannot be left unguarded.
  void root.register((scope, _options, done) => {
    const api = scope as Api;
    api.addHook('onRequest', async (request) => {
      const { account } = await callers.admin(request);
      if (request.method !== 'GET')
        logger.info({ admin: account.username, method: request.method, url: request.url }, 'Admin action');
    });

    api.get(
      '/api/admin/figures',
      { schema: { summary: "This node's live figures", response: { 200: figuresSchema } } },
      () => metrics.figures(),
    );

    api.get(
      '/api/admin/users',
      {
        schema: {
          summary: 'Find users by name',
          querystring: z.object({ q: nameSchema.default('') }),
          response: { 200: z.object({ users: z.array(accountSchema) }) },
        },
      },
      async ({ query }) => ({ users: (await directory.search(query.q, FOUND_USERS)).map(accountOf) }),
    );

    api.patch(
      '/api/admin/users/:username',
      {
        schema: {
          summary: 'Mute or ban a user, or undo it',
          params: byUsername,
          body: z.object({ muted: z.boolean().optional(), banned: z.boolean().optional() }),
          response: { 200: z.object({ user: accountSchema }) },
        },
      },
      async (request) => {
        const own = (await callers.admin(request)).account.id === (await userIdOf(request.params.username));
        if (own && request.body.banned) throw new Refused(refuse('forbidden', 'You cannot ban yourself.'));
        return granted(await moderation.set(request.params.username, request.body));
      },
    );

    api.post(
      '/api/admin/users/:username/reset-password',
      {
        schema: {
          summary: 'Give a user a new random password',
          params: byUsername,
          response: { 200: z.object({ password: z.string() }) },
        },
      },
      async ({ params }) => granted(await moderation.resetPassword(params.username)),
    );

    api.post(
      '/api/admin/matches/:id/abort',
      { schema: { summary: 'Abort a live match', params: byId, response: noContent } },
      async ({ params }, reply) => {
        granted(await matches.cancel(params.id));
        return reply.code(204).send(null);
      },
    );

    api.delete(
      '/api/admin/leaderboards/:game/:username',
      {
        schema: {
          summary: "Strike a player's score or rating",
          params: entry,
          querystring: z.object({ matchId: idSchema.optional() }),
          response: noContent,
        },
      },
      async ({ params, query }, reply) => {
        granted(await records.strike(params.game, await userIdOf(params.username), query.matchId));
        return reply.code(204).send(null);
      },
    );

    api.put(
      '/api/admin/leaderboards/:game/:username',
      { schema: { summary: 'List a struck rating again', params: entry, response: noContent } },
      async ({ params }, reply) => {
        granted(await records.reinstate(params.game, await userIdOf(params.username)));
        return reply.code(204).send(null);
      },
    );

    api.patch(
      '/api/admin/switches',
      {
        schema: {
          summary: 'Switch chat, guests or sign-up on or off',
          body: switchesSchema.partial(),
          response: { 200: z.object({ switches: switchesSchema }) },
        },
      },
      async ({ body }) => ({ switches: await switches.change(body) }),
    );
    done();
  });
}
