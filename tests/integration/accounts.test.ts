import Sqlite from 'better-sqlite3';
import { io } from 'socket.io-client';
import { describe, expect, it } from 'vitest';
import { Api, connect } from '../../client/sdk/index.js';
import { freshName, guest, ok, openClient, PASSWORD, signUp, sitDown, startMatch } from '../support/players.js';
import { useServer } from '../support/server.js';
import { cell, RATED, TIC_TAC_TOE, winAsX } from '../support/tic-tac-toe.js';

const site = useServer();
const register = (fields) => new Api(site.url).register({ username: freshName(), password: PASSWORD, ...fields });
const closed = (client) => expect.poll(() => client.connection.status.state).toBe('closed');

function query(sql, ...values) {
  const database = new Sqlite(site.database);
  const statement = database.prepare(sql);
  const result = statement.reader ? statement.all(...values) : statement.run(...values);
  database.close();
  return result;
}

describe('signing up', () => {
  it('trims the username, keeps it unique in any case, and takes a display name in any script', async () => {
    expect((await register({ username: '  Mira_9-x ', displayName: ' 美羅 \u202e🙂\n' })).user).toMatchObject({
      username: 'Mira_9-x',
      displayName: '美羅 🙂',
    });
    await expect(register({ username: 'MIRA_9-X' })).rejects.toMatchObject({ status: 409, code: 'username-taken' });
  });

  it('gives a name to one of those who ask for it together', async () => {
    const username = freshName();
    const results = await Promise.allSettled([
      register({ username }),
      register({ username }),
      register({}),
      register({ username }),
    ]);
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
  });

  it.each([
    [{ username: 'ab' }, /username is 3 to 20/],
    [{ username: 'a'.repeat(21) }, /username is 3 to 20/],
    [{ username: 'two words' }, /username is 3 to 20/],
    [{ password: 'seven77' }, /password is 8 to 128/],
    [{ password: 'x'.repeat(129) }, /password is 8 to 128/],
    [{ displayName: '\u200b\u200b' }, /display name/],
  ])('refuses %j', (fields, message) =>
    expect(register(fields)).rejects.toMatchObject({ status: 400, message: expect.stringMatching(message) }),
  );

  it("stores the password with Argon2id at OWASP's parameters, and the token hashed", async () => {
    const { user, api } = await signUp(site.url);
    expect(query('SELECT passwordHash FROM User WHERE id = ?', user.id)[0].passwordHash).toMatch(
      /^\$argon2id\$v=19\$m=19456,t=2,p=1\$/,
    );
    expect(JSON.stringify(query('SELECT * FROM Login'))).not.toContain(api.token);
  });

  it("keeps a guest's history and socket", async () => {
    const [x, o] = await sitDown(TIC_TAC_TOE, await guest(site.url), await signUp(site.url));
    await winAsX(x, o);
    const username = freshName();
    await x.api.register({ username, password: PASSWORD });
    expect((await x.api.profile(username)).stats['tic-tac-toe']).toMatchObject({ played: 1, won: 1 });
    expect((await o.api.history(o.user.username)).matches[0].players[0].username).toBe(username);
    ok(await x.request('table:create', { setup: RATED }));
  });
});

describe('a login', () => {
  it('comes in an HttpOnly cookie that works on plain HTTP', async () => {
    const response = await fetch(`${site.url}/api/auth/guest`, { method: 'POST' });
    const cookie = response.headers.get('set-cookie');
    expect(cookie).toMatch(/HttpOnly/);
    expect(cookie).not.toMatch(/Secure/);
    expect((await fetch(`${site.url}/api/me`, { headers: { cookie: cookie.split(';')[0] } })).status).toBe(200);
    expect(response.headers.get('content-security-policy')).toMatch(
      /^default-src 'self';(?!.*(unsafe-inline|upgrade-insecure))/,
    );
  });

  it('closes its own sockets and no others on logging out', async () => {
    const laptop = await signUp(site.url);
    const phoneApi = new Api(site.url);
    await phoneApi.logIn({ username: laptop.user.username.toUpperCase(), password: PASSWORD });
    const phone = await openClient(site.url, phoneApi);
    const { token } = laptop.api;
    await laptop.api.logOut();
    await closed(laptop);
    ok(await phone.request('queue:leave'));
    expect(await connect(site.url, { token }).ready()).toBe(false);
  });

  it('expires', async () => {
    const { user, api } = await signUp(site.url);
    query("UPDATE Login SET expiresAt = '2020-01-01T00:00:00.000+00:00' WHERE userId = ?", user.id);
    await expect(api.me()).rejects.toMatchObject({ status: 401 });
  });

  it('ends elsewhere when the password changes', async () => {
    const here = await signUp(site.url);
    const { username } = here.user;
    const elsewhere = new Api(site.url);
    await elsewhere.logIn({ username, password: PASSWORD });
    await expect(here.api.changePassword('not it', 'another password')).rejects.toMatchObject({ status: 403 });
    await here.api.changePassword(PASSWORD, 'another password');
    await expect(elsewhere.me()).rejects.toMatchObject({ status: 401 });
    await expect(elsewhere.logIn({ username, password: PASSWORD })).rejects.toMatchObject({ status: 401 });
    expect((await elsewhere.logIn({ username, password: 'another password' })).user).toEqual(
      (await here.api.me()).user,
    );
  });

  it.each([
    ['its own', () => site.url, true],
    ['a foreign', () => 'http://elsewhere.example', false],
    ["another port's", () => 'http://127.0.0.1:1', false],
    ['a null', () => 'null', false],
  ])('from %s origin is allowed: %3$s', async (_, origin, allowed) => {
    const headers = { origin: origin() };
    expect((await fetch(`${site.url}/api/auth/guest`, { method: 'POST', headers })).status).toBe(allowed ? 201 : 403);
    for (const transport of ['websocket', 'polling']) {
      const socket = io(site.url, {
        transports: [transport],
        extraHeaders: headers,
        reconnection: false,
        forceNew: true,
      });
      expect(
        await new Promise((resolve) =>
          socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
        ),
      ).toBe(allowed);
      socket.close();
    }
  });
});

describe('an API token', () => {
  it('is shown once, plays as a labelled bot, cannot manage the account, and closes its sockets when revoked', async () => {
    const owner = await signUp(site.url);
    const { id, token } = await owner.api.createToken('my bot');
    expect(JSON.stringify([await owner.api.tokens(), query('SELECT * FROM Login')])).not.toContain(token);
    const bot = await openClient(site.url, new Api(site.url, { token }));
    await bot.api.changeProfile({ bot: true });
    expect(ok(await bot.request('table:create', { setup: TIC_TAC_TOE })).table.players[0].bot).toBe(true);
    await expect(bot.api.createToken('another')).rejects.toMatchObject({ status: 403 });
    await expect((await signUp(site.url)).api.revokeToken(id)).rejects.toMatchObject({ status: 404 });
    await owner.api.revokeToken(id);
    await closed(bot);
    expect(owner.connection.status.state).toBe('connected');
  });
});

describe("one's own data", () => {
  it('can be downloaded, without the secrets', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    ok(await x.request('chat:send', { matchId: x.match.id, text: 'hello' }));
    await winAsX(x, o);
    const text = await (
      await fetch(`${site.url}/api/me/export`, { headers: { authorization: `Bearer ${x.api.token}` } })
    ).text();
    expect(JSON.parse(text)).toMatchObject({
      user: x.user,
      chat: [{ text: 'hello' }],
      matches: [{ id: x.match.id, result: 'won' }],
    });
    expect(text).not.toMatch(/argon2|tokenHash/);
  });

  it("can be deleted, which resigns the match, keeps the opponent's history and reserves the name", async () => {
    const [x, o] = await startMatch(site.url, RATED);
    await x.play(cell(0, 0));
    await o.play(cell(1, 1));
    await expect(x.api.deleteAccount('not it')).rejects.toMatchObject({ status: 403 });
    await x.api.deleteAccount(PASSWORD);
    await closed(x);
    const [past] = (await o.api.history(o.user.username)).matches;
    expect(past).toMatchObject({
      result: 'won',
      outcome: { reason: 'resignation' },
      players: [{ displayName: 'Deleted player' }, {}],
    });
    expect((await o.api.leaderboard('tic-tac-toe')).entries.map(({ username }) => username)).toEqual([o.user.username]);
    await expect(register({ username: x.user.username })).rejects.toMatchObject({ code: 'username-taken' });
    await expect(new Api(site.url).logIn({ username: x.user.username, password: PASSWORD })).rejects.toMatchObject({
      status: 401,
    });
  });
});
