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
