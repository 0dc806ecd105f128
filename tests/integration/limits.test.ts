import { describe, expect, it } from 'vitest';
import { Api, connect } from '../../client/sdk/index.js';
import { guest, ok, openClient, PASSWORD, refused, signUp, startMatch } from '../support/players.js';
import { useServer } from '../support/server.js';
import { cell, RATED, TIC_TAC_TOE, winAsX } from '../support/tic-tac-toe.js';

const site = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: 'true' });
const times = (count, make) => Promise.all(Array.from({ length: count }, make));
const codes = (replies) => new Set(replies.map((reply) => reply.error?.code ?? 'ok'));
const from = (address) =>
  new Api(site.url, {
    fetch: (url, request) => fetch(url, { ...request, headers: { ...request.headers, 'x-forwarded-for': address } }),
  });

describe('with limits on', () => {
  it('forty people behind one address sign up in the same moment, and all play', async () => {
    const club = await times(40, () => signUp(site.url));
    await Promise.all(club.map(async (member) => ok(await member.request('queue:join', { setup: RATED }))));
    await Promise.all(club.map((member) => member.until()));
    const opponentOf = (x) => club.find((other) => other !== x && other.match.id === x.match.id);
    await Promise.all(club.filter(({ match }) => match.seat === 0).map((x) => winAsX(x, opponentOf(x))));
    expect((await club[0].api.leaderboard('tic-tac-toe')).entries).toHaveLength(40);
  });

  it("a stranger's wrong passwords lock out only the stranger", async () => {
    const { username } = (await signUp(site.url)).user;
    const guesses = await times(12, () =>
      from('192.0.2.1')
        .logIn({ username, password: 'a guess' })
        .catch((error) => error.status),
    );
    expect(guesses.filter((status) => status === 429)).toHaveLength(2);
    await expect(from('192.0.2.1').logIn({ username, password: PASSWORD })).rejects.toMatchObject({
      message: expect.stringMatching(/Try again in 10 minutes/),
    });
    expect((await from('192.0.2.2').logIn({ username, password: PASSWORD })).user.username).toBe(username);
  });

  it('an address gets 200 guests an hour', async () => {
    const results = await times(201, () =>
      from('192.0.2.3')
        .guest()
        .then(
          () => 201,
          (error) => error.status,
        ),
    );
    expect(results.filter((status) => status === 429)).toHaveLength(1);
  });

  it('requests, chat, tables and sockets are limited for each user', async () => {
    const [flooder, host] = await times(2, () => guest(site.url));
    expect(codes(await times(400, () => flooder.request('queue:leave')))).toEqual(new Set(['ok', 'rate-limited']));
    const tables = await times(6, () => host.request('table:create', { setup: TIC_TAC_TOE }));
    expect(tables.map((reply) => reply.ok)).toEqual([true, true, true, true, true, false]);
    expect(
      codes(await times(20, () => host.request('chat:send', { tableId: tables[0].table.id, text: 'hi' }))),
    ).toEqual(new Set(['ok', 'rate-limited']));
    await times(19, () => openClient(site.url, host.api));
    expect(await connect(site.url, { token: host.api.token }).request('queue:leave', {})).toEqual(
      refused('rate-limited', expect.stringContaining('20 connections')),
    );
  });

  it("the SDK waits out the rate limit instead of dropping a player's move", async () => {
    const [x] = await startMatch(site.url, TIC_TAC_TOE);
    await times(160, () => x.request('lobby:unwatch'));
    expect((await x.play(cell(0, 0))).state.view.moves).toEqual([0]);
  });

  it('a message that is too deep or too large is refused', async () => {
    const client = await guest(site.url);
    const deep = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
    expect(await client.request('queue:leave', { deep })).toEqual(
      refused('invalid-request', expect.stringContaining('nested')),
    );
    await expect(client.api.changeProfile({ displayName: 'x'.repeat(70_000) })).rejects.toMatchObject({
      status: 413,
      message: 'A request is at most 64 KB.',
    });
    for (const padding of ['x'.repeat(70_000), '棋'.repeat(22_000), 'x'.repeat(1_000_000)]) {
      expect(await client.request('queue:leave', { padding })).toEqual(
        refused('invalid-request', 'A request is at most 64 KB.'),
      );
    }
    ok(await client.request('queue:leave', { padding: 'x'.repeat(65_000) }));
  });

  it('a message past 1 MB, or a large binary one, closes its connection, which comes back', async () => {
    const client = await guest(site.url);
    for (const padding of ['x'.repeat(1_100_000), new Uint8Array(70_000)]) {
      expect(await client.request('queue:leave', { padding })).toEqual(refused('unavailable'));
      ok(await client.request('queue:leave'));
    }
  });
});
