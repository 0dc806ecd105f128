import { isMember, MEMBERS_ONLY } from '../../accounts/membership.js';
import type { Gate } from '../gate.js';
import { isOpenRoute, isWallRoute } from '../members-only.js';
import type { Services } from '../services.js';
import { Refused, type Api, type Callers } from './api.js';

/** The hook covers every route of the app, whenever it is added. */
export function guardMembersOnly(api: Api, { switches, club }: Services, callers: Callers, gate: Gate): void {
  api.addHook('onRequest', async (request) => {
    if (!switches.current.membersOnly) return;
    // The route that matched, not the address as typed, which can be spelled in many ways.
    const { method, routeOptions } = request;
    const route = routeOptions.url ?? '/*';
    if (isOpenRoute(method, route)) return;
    if (isWallRoute(method, route) && club.site.accepts('wall', gate.wallKeyOf(request.raw))) return;
    if (!isMember(await callers.optional(request))) throw new Refused(MEMBERS_ONLY);
  });
}
