import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ok, signUp } from './players.js';
import { scratchFolder } from './processes.js';
import { cell, RATED } from './tic-tac-toe.js';

/** The settings with which a server can be killed at a commit, and the way to say at which. */
export function killPlan() {
  const file = path.join(scratchFolder(), 'plan.json');
  return {
    env: { KILL_PLAN: file, NODE_OPTIONS: `--require ${path.resolve('tests/support/kill-at-commit.cjs')}` },
    arm(table, when) {
      writeFileSync(`${file}.new`, JSON.stringify({ statement: `INSERT INTO "${table}" `, when }));
      renameSync(`${file}.new`, file);
    },
  };
}

/**
 * Starts a match and ends it, with a server killed `when` each commits. `afterKill` waits for the death and revives
 * the server. `query` reads the database.
 */
export async function startAndEndThroughKills({ url, plan, when, afterKill, query }) {
  const [host, friend] = [await signUp(url), await signUp(url)];
  const { id } = ok(await host.request('table:create', { setup: RATED })).table;
  const count = async (table, column = 'id') =>
    (await query(`SELECT 1 FROM "${table}" WHERE "${column}" = '${id}'`)).length;
  await expect.poll(async () => JSON.stringify(await query('SELECT * FROM "SiteValue"'))).toContain(id);

  plan.arm('LiveMatch', when);
  void friend.request('table:join', { tableId: id });
  await afterKill(async () => expect(await count('LiveMatch')).toBe(when === 'after' ? 1 : 0));
  await expect.poll(async () => (await friend.request('table:join', { tableId: id })).ok).toBe(true);
  await Promise.all([host.until(), friend.until()]);
  expect([host.match.id, friend.match.id]).toEqual([id, id]);

  const [x, o] = host.match.seat === 0 ? [host, friend] : [friend, host];
  await x.play(cell(0, 0));
  await o.play(cell(1, 1));
  plan.arm('Match', when);
  const resign = () => o.send({ type: 'resign' }, { commandId: 'last' });
  void resign();
  await afterKill(async () => expect(await count('Match')).toBe(when === 'after' ? 1 : 0));
  await expect.poll(async () => (await resign()).ok).toBe(true);

  expect((await x.finished()).state).toMatchObject({ outcome: { ranks: [1, 2] }, ratingChanges: [162, -162] });
  await expect.poll(() => count('PendingEnding', 'matchId')).toBe(0);
  expect([await count('LiveMatch'), await count('Match'), await count('MatchPlayer', 'matchId')]).toEqual([0, 1, 2]);
  expect((await x.api.profile(x.user.username)).stats['tic-tac-toe']).toMatchObject({ played: 1, rating: 1662 });
}
