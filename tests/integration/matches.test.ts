import { describe, expect, it } from 'vitest';
import { guest, ok, openClient, refused, signUp, sitDown, startMatch } from '../support/players.js';
import { useServer } from '../support/server.js';
import { cell, TIC_TAC_TOE, TIMED, winAsX } from '../support/tic-tac-toe.js';

const site = useServer({ RECONNECT_GRACE_SEC: '1' });
const act = (row, col) => ({ type: 'act', action: cell(row, col) });

describe('a match', () => {
  it('is played to a result that both players, a spectator and the HTTP route agree on', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    const spectator = await openClient(site.url);
    expect(ok(await spectator.connection.watch(x.match.id)).match.seat).toBeNull();
    await winAsX(x, o);
    for (const client of [x, o, spectator])
      expect((await client.finished()).state.outcome).toEqual({ reason: 'line', ranks: [1, 2] });
    expect((await x.api.match(x.match.id)).match.state).toEqual(spectator.match.state);
    const { inputs } = await x.api.replay(x.match.id);
    expect(inputs.map(({ seq, seat }) => [seq, seat])).toEqual([
      [1, 0],
      [2, 1],
      [3, 0],
      [4, 1],
      [5, 0],
    ]);
  });

  it('refuses with a code and a sentence, and changes nothing', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    const stranger = await guest(site.url);
    const visitor = await openClient(site.url);
    for (const client of [stranger, visitor]) await client.connection.watch(x.match.id);
    const { state } = await x.play(cell(0, 0));
    expect(await x.send(act(1, 1))).toEqual(refused('not-your-turn'));
    expect(await o.send(act(0, 0))).toEqual(refused('illegal-move', 'That cell is already taken.'));
    expect(await o.send(act(3, 0))).toEqual(refused('out-of-bounds'));
    expect(await o.send(act(1, 1), { turn: 0 })).toEqual(refused('stale-turn'));
    expect(await o.send({ type: 'act', action: { row: 'a' } })).toEqual(
      refused('invalid-request', expect.stringContaining('"row"')),
    );
    expect(await stranger.send(act(1, 1), { seat: 1 })).toEqual(refused('not-a-player'));
    expect(await visitor.send(act(1, 1))).toEqual(refused('unauthenticated'));
    await expect(x.api.replay(x.match.id)).rejects.toMatchObject({ status: 403 });
    expect((await x.api.match(x.match.id)).match.state).toEqual(state);
    ok(await o.send({ type: 'resign' }));
    expect(await x.send(act(2, 2))).toEqual(refused('match-over'));
  });

  it('acknowledges a repeated command without applying it twice, also after the end', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    const replies = await Promise.all([1, 2, 3].map(() => x.send(act(0, 0), { commandId: 'same' })));
    expect(replies.map((reply) => ok(reply).state.seq)).toEqual([1, 1, 1]);
    expect(ok(await o.send({ type: 'resign' }, { commandId: 'same' })).state.seq).toBe(2);
    expect(ok(await o.send({ type: 'resign' }, { commandId: 'same' })).state.seq).toBe(2);
  });

  it('ends on time for both, with no client involved', async () => {
    const [x, o] = await startMatch(site.url, { ...TIMED, clock: { initialSec: 5, incrementSec: 0 } });
    await x.play(cell(0, 0));
    await o.play(cell(1, 1));
    for (const client of [x, o])
      expect((await client.finished()).state).toMatchObject({
        outcome: { reason: 'timeout', ranks: [2, 1] },
        clocksMs: [0, 5000],
      });
  });

  it('sends a second device straight into it, and counts a player away only when their last socket closes', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    const phone = await openClient(site.url, x.api);
    await phone.until(({ id, seat }) => id === x.match.id && seat === 0);
    x.connection.close();
    expect((await phone.play(cell(0, 0))).state.away).toEqual([]);
    phone.connection.close();
    expect((await o.pushed('match:update', ({ state }) => state.away.length > 0)).state.away).toMatchObject([
      { seat: 0, remainingMs: expect.any(Number) },
    ]);
    expect((await o.finished()).state.outcome).toEqual({ reason: 'abandonment', ranks: [2, 1] });
  });

  it('is aborted, not lost, by a host who had gone before it began and never came', async () => {
    const [host, friend] = [await signUp(site.url), await signUp(site.url)];
    const { table } = ok(await host.request('table:create', { setup: TIC_TAC_TOE }));
    host.connection.close();
    await expect.poll(async () => JSON.stringify(await friend.request('lobby:watch'))).not.toContain(host.user.id);
    ok(await friend.request('table:join', { tableId: table.id }));
    expect((await friend.finished()).state).toMatchObject({ status: 'aborted', abortReason: 'no-first-move' });
  });

  it('is aborted when both players are gone', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    x.connection.close();
    o.connection.close();
    await expect
      .poll(async () => (await x.api.match(x.match.id)).match.state)
      .toMatchObject({ status: 'aborted', abortReason: 'deserted' });
  });

  it('is followed by a rematch with the seats swapped', async () => {
    const [x, o] = await startMatch(site.url, TIMED);
    const first = x.match.id;
    await winAsX(x, o);
    ok(await x.command({ type: 'offer', kind: 'rematch' }));
    await o.until(({ state }) => state.offers.length === 1);
    const { state } = ok(await o.command({ type: 'accept', kind: 'rematch' }));
    expect(
      x.connection.current ?? (await x.pushed('match:started', ({ match }) => match.id !== first)).match,
    ).toMatchObject({ id: state.rematchId, seat: 1, setup: TIMED });
    expect(await o.send({ type: 'offer', kind: 'rematch' }, { matchId: first })).toEqual(refused('match-over'));
    expect((await x.api.replay(first)).inputs).toHaveLength(5);
  });

  it('offers no rematch to someone who has moved on', async () => {
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    await winAsX(x, o);
    await sitDown(TIC_TAC_TOE, o, await signUp(site.url));
    expect(await x.send({ type: 'offer', kind: 'rematch' })).toEqual(refused('already-playing'));
  });
});
