import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { accountSchema, type Account } from '../../../shared/protocol/accounts.js';
import { LOGIN_LIFETIME_SEC } from '../../accounts/accounts.js';
import { LOGIN_COOKIE, type Gate } from '../gate.js';

export const withUser = z.object({ user: accountSchema });

export function setLogin(reply: FastifyReply, gate: Gate, token: string, maxAge = LOGIN_LIFETIME_SEC): void {
  const secure = gate.isSecure(reply.request.raw);
  reply.setCookie(LOGIN_COOKIE, token, { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge });
}

/** Sets the cookie of a login, or renews the one that the caller came with, and gives the route's answer. */
export function welcome(
  reply: FastifyReply,
  gate: Gate,
  { user, token }: { user: Account; token: string | null },
): { user: Account } {
  setLogin(reply, gate, token ?? gate.tokenOf(reply.request.raw) ?? '');
  return { user };
}
