import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { ok, signUp, sitDown, startMatch } from '../support/players.js';
import { useServer } from '../support/server.js';
import { cell, RATED, TIC_TAC_TOE, winAsX } from '../support/tic-tac-toe.js';

const site = useServer();
const statsOf = async ({ api, user }) => (await api.profile(user.username)).stats['tic-tac-toe'];

describe('records', () => {
  it('move both ratings after a rated match, and list both players at once', async () => {
    const [x, o] = await startMatch(site.url, RATED);
    await winAsX(x, o);
    expect(o.match.state.ratingChanges).toEqual([162, -162]);
    expect(await statsOf(x)).toMatchObject({ played: 1, won: 1, lost: 0, drawn: 0, rating: 1662, provisional: true });
    expect((await o.api.history(o.user.username)).matches).toMatchObject([
      { result: 'lost', ratingChange: -162, seat: 1 },
    ]);
    expect((await x.api.ratings(x.user.username, 'tic-tac-toe')).points).toMatchObject([{ rating: 1662 }]);
    expect((await x.api.leaderboard('tic-tac-toe')).entries).toMatchObject([
      { username: x.user.username, value: 1662 },
      { username: o.user.username, value: 1338 },
    ]);
    expect((await x.api.leaderboard('chess')).entries).toEqual([]);
  });

  it.each([
    ['an aborted match', 'abort', 0],
    ['a match that ends before both have moved', 'resign', 1],
  ])('leave ratings alone after %s', async (_, type, played) => {
    const [x, o] = await startMatch(site.url, RATED);
    await x.play(cell(0, 0));
    expect(ok(await o.send({ type })).state.ratingChanges).toBeUndefined();
    expect(await statsOf(x)).toMatchObject({ played, rating: 1500, ratedPlayed: 0 });
  });

  it('page a history, newest first, and filter it by game', async () => {
    const pair = [await signUp(site.url), await signUp(site.url)];
    const ids = [];
    for (let round = 0; round < 23; round++) {
      const [x] = await sitDown(round === 0 ? { game: 'chess' } : TIC_TAC_TOE, ...pair);
      ids.unshift(x.match.id);
      ok(await x.send({ type: 'resign' }));
    }
    const { api, user } = pair[0];
    const first = await api.history(user.username);
    const second = await api.history(user.username, { cursor: first.nextCursor });
    expect([...first.matches, ...second.matches].map(({ id }) => id)).toEqual(ids);
    expect(second.nextCursor).toBeNull();
    expect((await api.history(user.username, { game: 'chess' })).matches).toMatchObject([{ id: ids.at(-1) }]);
    await expect(api.history(user.username, { cursor: 'x' })).rejects.toMatchObject({ status: 400 });
    await expect(api.history('nobody-here')).rejects.toMatchObject({ status: 404 });
  });
});

function runSql(text, ...values) {
  const database = new Database(site.database);
  database.prepare(text).run(...values);
  database.close();
}

describe('a leaderboard', () => {
  const listed = async ({ api }, game, query) =>
    (await api.call('GET /api/leaderboards/{game}', { path: { game }, query })).entries;

  it('puts established ratings first, unless they have lain idle, and can list people or bots alone', async () => {
    const [steady, idle, lucky] = await Promise.all([signUp(site.url), signUp(site.url), signUp(site.url)]);
    await lucky.api.changeProfile({ bot: true });
    for (const [{ user }, rating, deviation, ratedAt] of [
      [steady, 1400, 60, new Date()],
      [idle, 1800, 100, new Date(Date.now() - 365 * 24 * 3600 * 1000)],
      [lucky, 1900, 290, new Date()],
    ]) {
      const row = [user.id, rating, deviation, ratedAt.toISOString().replace('Z', '+00:00')];
      runSql(`INSERT INTO "GameRecord" VALUES (?, 'connect-four', 1, 1, 0, 0, 1, NULL, ?, ?, 0.06, ?, 0)`, ...row);
    }
    const values = async (query) => (await listed(steady, 'connect-four', query)).map(({ value }) => value);
    expect(await values({})).toEqual([1400, 1900, 1800]);
    expect(await values({ players: 'people' })).toEqual([1400, 1800]);
    expect(await values({ players: 'bots' })).toEqual([1900]);
    await expect(values({ players: 'cats' })).rejects.toMatchObject({ status: 400 });
  });

  it('can give one line a person, however many scores the best of them holds', async () => {
    const [keen, other] = [await signUp(site.url), await signUp(site.url)];
    const scores = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
      INSERT INTO "HighScore" SELECT 'm' || i, ?, 'snake', ? + i / 700, printf('2025-01-01T00:%02d:00.000+00:00', i % 60) FROM n`;
    runSql(scores, 1200, keen.user.id, 100n);
    runSql(scores, 2, other.user.id, 40n);
    expect(await listed(keen, 'snake', {})).toHaveLength(50);
    expect(await listed(keen, 'snake', { per: 'person' })).toMatchObject([
      { username: keen.user.username, value: 101 },
      { username: other.user.username, value: 40 },
    ]);
  });
});

it('head to head counts only the matches between the two, from either side, and keeps up', async () => {
  const [ada, ben, third] = await Promise.all([signUp(site.url), signUp(site.url), signUp(site.url)]);
  const versus = async (one, other) => {
    const path = { username: one.user.username, other: other.user.username };
    return (await one.api.call('GET /api/users/{username}/versus/{other}', { path })).games;
  };
  const lose = async (loser, winner, setup = TIC_TAC_TOE) => {
    await sitDown(setup, loser, winner);
    ok(await loser.send({ type: 'resign' }));
  };
  expect(await versus(ada, ben)).toEqual({});
  await lose(ben, ada);
  await lose(ada, third);
  expect(await versus(ada, ben)).toEqual({ 'tic-tac-toe': { won: 1, lost: 0, drawn: 0 } });
  await lose(ada, ben, { game: 'chess' });
  await sitDown(TIC_TAC_TOE, ada, ben);
  ok(await ada.send({ type: 'offer', kind: 'draw' }));
  ok(await ben.send({ type: 'accept', kind: 'draw' }));
  expect(await versus(ben, ada)).toEqual({
    'tic-tac-toe': { won: 0, lost: 1, drawn: 1 },
    chess: { won: 1, lost: 0, drawn: 0 },
  });
});
