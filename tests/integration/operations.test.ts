import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { entriesIn, exceptDelays } from '../support/logs.js';
import { ownProcess } from '../support/own-process.js';
import { freshName, PASSWORD, refused, signUp, startMatch } from '../support/players.js';
import { runPlayhall, scratchFolder } from '../support/processes.js';
import { useServer } from '../support/server.js';
import { cell, TIC_TAC_TOE } from '../support/tic-tac-toe.js';
import { onRealBoards } from '../support/tournaments.js';

const oneLine = (pattern) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\n$`)) });

describe('a start that cannot succeed gets one clear line', () => {
  const site = useServer();
  const serve = (env) => runPlayhall(['serve'], { env: { PORT: '0', ...env } });

  it('for a wrong setting', async () =>
    expect(await serve({ PORT: 'eighty' })).toMatchObject(
      oneLine('PORT cannot be "eighty". It accepts a whole number'),
    ));
  it('for a busy port', async () =>
    expect(await serve({ PORT: new URL(site.url).port })).toMatchObject(oneLine('already in use')));
  it('for a second server', async () =>
    expect(await serve({ DATA_DIR: site.dataDir })).toMatchObject(oneLine('already running')));
  it('for an unwritable folder', async () =>
    expect(await serve({ DATA_DIR: path.join(site.database, 'data') })).toMatchObject(oneLine('Cannot write to')));

  it('for a database from a newer release', async () => {
    const DATA_DIR = scratchFolder();
    await runPlayhall(['backup', path.join(DATA_DIR, 'playhall.db')], { env: { DATA_DIR: site.dataDir } });
    new Sqlite(path.join(DATA_DIR, 'playhall.db'))
      .exec("UPDATE _prisma_migrations SET migration_name = '9999_later' WHERE rowid = 1")
      .close();
    expect(await serve({ DATA_DIR })).toMatchObject(oneLine('newer release'));
  });
});

describe('backup and restore', () => {
  it('name why a copy could not be made, and leave no part of it', async () => {
    const [DATA_DIR, copies] = [scratchFolder(), scratchFolder()];
    writeFileSync(path.join(DATA_DIR, 'playhall.db'), 'Overwritten. '.repeat(100));
    const done = await runPlayhall(['backup', path.join(copies, 'monday.db')], { env: { DATA_DIR } });
    expect(done).toMatchObject(oneLine('Cannot write the copy .*monday.db: file is not a database'));
    expect(readdirSync(copies)).toEqual([]);
  });

  it('copy a running site, refuse bad files and a running server, and keep what they replace', async () => {
    const site = await ownProcess();
    const { cwd } = site.server;
    const task = (...args) => runPlayhall(args, { cwd });
    const [x, o] = await startMatch(site.url, TIC_TAC_TOE);
    await x.play(cell(0, 0));
    const event = await onRealBoards(site.url, ['Ada', 'Ben', 'Cy']);
    const round = await event.pair();
    const paired = await event.get();
    expect((await task('backup', 'copies/monday.db')).code).toBe(0);
    expect(statSync(path.join(cwd, 'copies/monday.db')).mode & 0o777).toBe(0o600);
    await event.decide(round);
    await o.play(cell(1, 1));
    expect(await task('backup', 'copies/monday.db')).toMatchObject(oneLine('already exists'));
    expect(await task('restore', 'copies/monday.db')).toMatchObject(oneLine('A server is running'));

    await site.restart('SIGKILL', async () => {
      const good = readFileSync(path.join(cwd, 'copies/monday.db'));
      for (const content of ['', 'not a database', good.subarray(0, good.length / 2)]) {
        writeFileSync(path.join(cwd, 'bad.db'), content);
        expect(await task('restore', 'bad.db')).toMatchObject(oneLine('not a sound Playhall backup'));
      }
      const kept = /kept as (\S+)/.exec((await task('restore', 'copies/monday.db')).stdout)[1];
      expect(new Sqlite(kept).prepare('SELECT COUNT(*) FROM LiveInput').pluck().get()).toBe(2);
    });
    await o.until(({ state }) => state.view.moves.length === 1);
    await o.play(cell(2, 2));
    expect(await event.get()).toEqual(paired);
  });
});

describe('metrics', () => {
  const folder = scratchFolder();
  const often = { METRICS_LOG_INTERVAL_MS: '100', METRICS_EXPORT_ENABLED: 'True' };
  const site = useServer({
    ...often,
    METRICS_ALERT_CONNECTIONS: '1',
    METRICS_ALERT_QUEUE: '-1',
    METRICS_ALERT_EVENT_LOOP_MS: '0',
    METRICS_EXPORT_PATH: path.join(folder, 'deep/now.json'),
    METRICS_PROMETHEUS_ENABLED: 'true',
    METRICS_PROMETHEUS_PORT: '0',
  });
  const quiet = useServer({
    ...often,
    METRICS_LOG_ENABLED: 'false',
    METRICS_EXPORT_PATH: path.join(folder, 'all.ndjson'),
    METRICS_EXPORT_FORMAT: 'NDJSON',
  });

  it('are logged, exported and scraped, and count no illegal move as an error', async () => {
    const [x] = await startMatch(site.url, TIC_TAC_TOE);
    expect(await x.send({ type: 'act', action: cell(9, 9) })).toEqual(refused('out-of-bounds'));
    const expected = { connections: 2, activeMatches: 1, commands: 3, errors: 0, errorRatePct: 0 };
    await expect.poll(() => site.logs.findLast(({ msg }) => msg === 'metrics')).toMatchObject(expected);
    await expect
      .poll(() => JSON.parse(readFileSync(path.join(folder, 'deep/now.json'), 'utf8')))
      .toMatchObject(expected);
    expect(new Set(site.logs.flatMap(({ alert }) => alert ?? []))).toEqual(new Set(['connections']));

    const { port } = site.logs.find(({ msg }) => msg.startsWith('Prometheus'));
    const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(text).toMatch(
      /^playhall_active_matches 1$[^]*^playhall_errors_total 0$[^]*^playhall_command_latency_seconds_count 3$/m,
    );
    expect(text.split('\n').filter((line) => !/^(#|playhall_|$)/.test(line))).toEqual([]);
  });

  it('are appended as ndjson, also with the log line off', async () => {
    const file = path.join(folder, 'all.ndjson');
    await expect
      .poll(() =>
        existsSync(file)
          ? readFileSync(file, 'utf8')
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line)).length
          : 0,
      )
      .toBeGreaterThan(2);
    expect(exceptDelays(quiet.logs)).toEqual([]);
  });
});

describe('the log', () => {
  it('is JSON lines with no password or token, and the data stays in DATA_DIR', async () => {
    const site = await ownProcess({ LOG_LEVEL: 'debug', METRICS_LOG_INTERVAL_MS: '50' });
    const { api } = await signUp(site.url);
    new Sqlite(site.server.database)
      .exec("CREATE TRIGGER fail BEFORE INSERT ON User BEGIN SELECT RAISE(ABORT, 'no'); END")
      .close();
    await expect(api.register({ username: freshName(), password: PASSWORD })).rejects.toMatchObject({ status: 503 });
    await site.server.signal('SIGTERM');
    const { stdout, stderr, cwd } = site.server;
    expect(entriesIn(stdout)).toContainEqual(expect.objectContaining({ request: '/api/auth/register' }));
    for (const secret of [PASSWORD, api.token, 'argon2']) expect(stdout + stderr).not.toContain(secret);
    expect(readdirSync(cwd)).toEqual(['data']);
  });
});
