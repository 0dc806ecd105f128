import Sqlite from 'better-sqlite3';
import { it } from 'vitest';
import { killPlan, startAndEndThroughKills } from '../support/commit-kills.js';
import { ownProcess } from '../support/own-process.js';

it.each(['before', 'after'])(
  'a kill just %s a start and an ending commit leaves one match, counted once',
  async (when) => {
    const plan = killPlan();
    const site = await ownProcess(plan.env);
    const query = (text) => {
      const database = new Sqlite(site.server.database, { readonly: true });
      const rows = database.prepare(text).all();
      database.close();
      return rows;
    };
    const afterKill = (meanwhile) => site.server.exited.then(() => site.restart('SIGKILL', meanwhile));
    await startAndEndThroughKills({ url: site.url, plan, when, afterKill, query });
  },
);
