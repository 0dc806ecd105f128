import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  accountSchema,
  credentialsSchema,
  registrationSchema,
  type Account,
} from '../../../shared/protocol/accounts.js';
import { LOGIN_LIFETIME_SEC } from '../../accounts/accounts.js';
import type { Services } from '../services.js';
import { LOGIN_COOKIE, type Gate } from '../gate.js';
import { granted, noContent, type Api, type Callers } from './api.js';

const withUser = z.object({ user: accountSchema });

export function addAuthRoutes(api: Api, { accounts }: Services, callers: Callers, gate: Gate): void {
  const setLogin = (request: FastifyRequest, reply: FastifyReply, token: string, maxAge = LOGIN_LIFETIME_SEC): void => {
    reply.setCookie(LOGIN_COOKIE, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: gate.isSecure(request.raw),
      maxAge,
    });
  };
  const welcome = (
    request: FastifyRequest,
    reply: FastifyReply,
    { user, token }: { user: Account; token: string | null },
  ): { user: Account } => {
    setLogin(request, reply, token ?? gate.tokenOf(request.raw) ?? '');
    return { user };
  };

  api.post(
    '/api/auth/register',
    {
      schema: {
        summary: 'Sign up. A guest who does so keeps their history',
        body: registrationSchema,
        response: { 201: withUser },
      },
    },
    async (request, reply) => {
      const registered = await accounts.register(
        request.body,
        await callers.optional(request),
        gate.addressOf(request.raw),
      );
      return welcome(request, reply.code(201), granted(registered));
    },
  );

  api.post(
    '/api/auth/login',
    { schema: { summary: 'Log in', body: credentialsSchema, response: { 200: withUser } } },
    async (request, reply) =>
      welcome(request, reply, granted(await accounts.logIn(request.body, gate.addressOf(request.raw)))),
  );

  api.post(
    '/api/auth/guest',
    { schema: { summary: 'Become a guest', response: { 201: withUser } } },
    async (request, reply) =>
      welcome(request, reply.code(201), granted(await accounts.guest(gate.addressOf(request.raw)))),
  );

  api.post(
    '/api/auth/logout',
    { schema: { summary: 'End this login and close its sockets', response: noContent } },
    async (request, reply) => {
      const identity = await callers.optional(request);
      if (identity) await accounts.revoke(identity.account.id, identity.loginId);
      setLogin(request, reply, '', 0);
      return reply.code(204).send(null);
    },
  );
}
