import { z } from 'zod';
import { figuresSchema } from '../../../shared/protocol/records.js';
import { idSchema } from '../../../shared/protocol/socket.js';
import { findUser } from '../../accounts/moderation.js';
import type { Services } from '../services.js';
import { addPeopleRoutes } from './admin-people-routes.js';
import { addRosterRoutes } from './admin-roster-routes.js';
import { addSiteRoutes } from './admin-site-routes.js';
import { byGame, byId, byUsername, granted, noContent, type Api, type Callers } from './api.js';

const entry = byGame.extend(byUsername.shape);

export function addAdminRoutes(api: Api, services: Services, callers: Callers): void {
  const { store, matches, records, metrics, logger } = services;
  const userIdOf = async (username: string): Promise<string> => granted(await findUser(store.users, username)).user.id;

  // The hook covers every route under this path, wherever it is added, so a new one cannot be left unguarded.
  api.addHook('onRequest', async (request) => {
    if (!request.routeOptions.url?.startsWith('/api/admin/')) return;
    const { account } = await callers.admin(request);
    if (request.method !== 'GET')
      logger.info({ admin: account.username, method: request.method, url: request.url }, 'Admin action');
  });

  api.get(
    '/api/admin/figures',
    { schema: { summary: "This node's live figures", response: { 200: figuresSchema } } },
    () => metrics.figures(),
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

  addPeopleRoutes(api, services, callers);
  addRosterRoutes(api, services, callers);
  addSiteRoutes(api, services);
}
