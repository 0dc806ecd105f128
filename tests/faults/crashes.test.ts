import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../client/sdk/index.js';
import { startCrowd } from '../support/crowd.js';
import { ownProcess } from '../support/own-process.js';
import { startProxy } from '../support/proxy.js';

const MATCHES = 100;
const KILLS = 10;

it(`${MATCHES} live matches lose nothing through ${KILLS} kills, dropped connections and failing writes`, async () => {
  const site = await ownProcess();
  const proxy = await startProxy(site.url);
  onTestFinished(() => proxy.close());
  const crowd = await startCrowd(MATCHES, (index) => (index % 3 === 0 ? proxy.url : site.url), 200);
  await expect.poll(() => crowd.matchIds.size).toBeGreaterThanOrEqual(MATCHES);

  async function failWrites(begin, end) {
    const database = new Sqlite(site.server.database).exec(begin);
    await expect.poll(() => crowd.players.some(({ match }) => match?.state.paused)).toBe(true);
    await sleep(2000);
    database.exec(end).close();
  }
  const refuseInserts = (table) =>
    `CREATE TRIGGER no${table} BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'disk full'); END;`;

  for (let round = 0; round < KILLS; round++) {
    // Otherwise a straggler could miss the server in round after round, until the SDK gives up on their move.
    await crowd.answered();
    await crowd.progress(150);
    proxy.cut();
    await crowd.progress(150);
    if (round === 3) await failWrites('BEGIN IMMEDIATE', 'ROLLBACK');
    if (round === 6)
      await failWrites(
        refuseInserts('LiveInput') + refuseInserts('GameRecord'),
        'DROP TRIGGER noLiveInput; DROP TRIGGER noGameRecord',
      );
    if (round === 3 || round === 6) await crowd.progress(150);
    await site.restart('SIGKILL');
  }
  await crowd.progress(300);
  await crowd.audit(new Api(site.url));
  expect(new Sqlite(site.server.database).pragma('integrity_check', { simple: true })).toBe('ok');
});
