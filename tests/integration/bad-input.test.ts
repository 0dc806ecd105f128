import fc from 'fast-check';
import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ERROR_CODES } from '../../shared/protocol/errors.js';
import { requestSchemas } from '../../shared/protocol/socket.js';
import { ok, signUp, startMatch } from '../support/players.js';
import { useServer } from '../support/server.js';
import { cell, RATED, TIC_TAC_TOE } from '../support/tic-tac-toe.js';

const site = useServer();
const SEEDED = { seed: 7, numRuns: 60 };
const FIELDS = [
  'setup',
  'invite',
  'seat',
  'tableId',
  'matchId',
  'username',
  'level',
  'commandId',
  'turn',
  'command',
  'text',
  'password',
  'name',
];
const huge = fc.constantFrom(
  1e308,
  -(2 ** 53),
  'x'.repeat(3000),
  '\u0000',
  '\ud800',
  '__proto__',
  "'; DROP TABLE User; --",
  { toString: 1 },
);
const isRefusal = (error) =>
  ERROR_CODES.includes(error.code) && error.code !== 'unavailable' && /^\S.*[.?]$/.test(error.message);

/** A match in play and a table kept for someone, neither of which anything below may change. */
async function bystanders() {
  const [x, o] = await startMatch(site.url, RATED);
  await x.play(cell(0, 0));
  await o.play(cell(1, 1));
  const host = await signUp(site.url);
  const { table } = ok(await host.request('table:create', { setup: TIC_TAC_TOE, invite: x.user.username }));
  const snapshot = async () => [
    (await x.api.match(x.match.id)).match.state.seq,
    await host.request('table:get', { tableId: table.id }),
    await x.api.me(),
  ];
  const before = await snapshot();
  const commands = [
    { type: 'resign' },
    { type: 'abort' },
    { type: 'timeout' },
    { type: 'act', action: cell(2, 2) },
    { type: 'offer', kind: 'draw' },
  ];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    huge,
    fc.constantFrom(x.match.id, table.id, x.user.id, 'hard', ...commands),
  );
  const payload = fc.oneof(
    value,
    fc.record(Object.fromEntries(FIELDS.map((field) => [field, value])), { requiredKeys: [] }),
  );
  const aimed = fc.record({
    matchId: fc.constant(x.match.id),
    tableId: fc.constant(table.id),
    commandId: fc.string(),
    command: fc.constantFrom(...commands),
    level: fc.constant('easy'),
    username: fc.constant(o.user.username),
  });
  return {
    x,
    value,
    payload: fc.oneof(payload, aimed),
    unchanged: async () => expect(await snapshot()).toEqual(before),
  };
}

function rawSocket(token) {
  const socket = io(site.url, { transports: ['websocket'], auth: { token }, forceNew: true, reconnection: false });
  onTestFinished(() => socket.close());
  return socket;
}

describe('bad input', () => {
  it('to any event is refused, with or without an acknowledgement, and changes nothing', async () => {
    const { payload, unchanged } = await bystanders();
    const harmless = /watch|queue:leave|table:get|party:get|match:list|chat:history/;
    for (const socket of [rawSocket((await signUp(site.url)).api.token), rawSocket(undefined)]) {
      for (const name of [...Object.keys(requestSchemas), 'error', 'constructor', 'node', 42]) {
        const check = async (sent) => {
          socket.emit(name, sent, sent);
          const reply = await socket.timeout(10_000).emitWithAck(name, sent);
          // A stranger may look, and may chat among the spectators.
          expect(
            reply.ok ? harmless.test(name) || (name === 'chat:send' && !sent.tableId) : isRefusal(reply.error),
            JSON.stringify(reply),
          ).toBe(true);
        };
        await fc.assert(fc.asyncProperty(payload, check), SEEDED);
      }
      expect((await socket.emitWithAck('table:create', Buffer.from('binary'))).ok).toBe(false);
    }
    await unchanged();
  });

  it("as a player's own action is refused, and changes nothing", async () => {
    const { x, value, unchanged } = await bystanders();
    const action = fc.oneof(value, fc.record({ row: huge, col: value }));
    await fc.assert(
      fc.asyncProperty(action, async (sent) => isRefusal((await x.send({ type: 'act', action: sent })).error)),
      SEEDED,
    );
    await unchanged();
  });

  it('to any route gets a refusal in the usual form, and changes nothing', async () => {
    const { value, payload, unchanged } = await bystanders();
    const { api } = await signUp(site.url);
    const { paths } = await (await fetch(`${site.url}/api/openapi.json`)).json();
    const encoded = (part) =>
      encodeURIComponent(JSON.stringify(part).replace(/^"|"$/g, '').slice(0, 300)).replace('%5Cu0000', '%00') || '%ff';
    for (const [route, methods] of Object.entries(paths)) {
      for (const [method, { requestBody }] of Object.entries(methods)) {
        if (/logout|guest/.test(route)) continue;
        const check = async (part, body, cut) => {
          const url = `${site.url}${route.replace(/\{\w+\}/g, () => `x${encoded(part)}`)}?game=${encoded(part)}&cursor=${encoded(body)}`;
          const headers = { authorization: `Bearer ${api.token}`, 'content-type': 'application/json' };
          const text = JSON.stringify(body).slice(0, cut ? -1 : undefined);
          const response = await fetch(url, {
            method: method.toUpperCase(),
            headers,
            body: requestBody ? text : undefined,
          });
          const reply = await response.text();
          expect(
            response.ok || (response.status < 500 && isRefusal(JSON.parse(reply).error)),
            `${method} ${url}: ${reply}`,
          ).toBe(true);
        };
        await fc.assert(fc.asyncProperty(value, payload, fc.boolean(), check), { ...SEEDED, numRuns: 12 });
      }
    }
    await unchanged();
  });
});
