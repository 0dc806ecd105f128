import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Api } from '../../client/sdk/index.js';
import { ownProcess } from '../support/own-process.js';
import { freshName, openClient, PASSWORD, signUp, sitDown } from '../support/players.js';
import { runPlayhall, scratchFolder } from '../support/processes.js';
import { useServer } from '../support/server.js';
import { TIMED, winAsX } from '../support/tic-tac-toe.js';

it.runIf(process.platform === 'linux')('/readyz says why while nothing can be written, and recovers', async () => {
  const site = await ownProcess();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${site.server.child.pid}`, `--fsize=${bytes}:`]);
  const ready = async () => (await fetch(`${site.url}/readyz`)).json().then(({ error }) => error?.message ?? 'ready');
  limitFiles(1);
  await expect.poll(ready).toBe('The database is not taking writes: disk I/O error.');
  limitFiles('unlimited');
  await expect.poll(ready).toBe('ready');
});

describe('a database that is', () => {
  const sound = readFileSync('tests/formats/1.db');
  const foreign = new Sqlite(':memory:').exec('CREATE TABLE recipes (name)').serialize();

  it.each([
    ['cut at a page', sound.subarray(0, 8192)],
    ['cut within its last page', sound.subarray(0, -100)],
    ['overwritten', Buffer.alloc(sound.length, 'x')],
    ['overwritten in the middle', Buffer.from(sound).fill('x', 16_384, 40_960)],
    ["another program's", foreign],
  ])('%s is refused in one sentence, and left alone', async (_, bytes) => {
    const file = `${scratchFolder()}/playhall.db`;
    writeFileSync(file, bytes);
    const { code, stderr } = await runPlayhall(['serve'], { env: { PORT: '0', DATABASE_URL: `file:${file}` } });
    expect({ code, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      lines: [expect.stringMatching(new RegExp(`^${file} is damaged.*playhall restore`))],
    });
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  it('damaged can be restored as that sentence says', async () => {
    const DATA_DIR = scratchFolder();
    writeFileSync(`${DATA_DIR}/playhall.db`, sound.subarray(0, 8192));
    copyFileSync('tests/formats/1.db', `${DATA_DIR}/copy.db`);
    expect(await runPlayhall(['restore', `${DATA_DIR}/copy.db`], { env: { DATA_DIR } })).toMatchObject({ code: 0 });
    expect((await fetch(`${(await ownProcess({ DATA_DIR })).url}/readyz`)).status).toBe(200);
  });
});

describe('on a running server', () => {
  const site = useServer({ METRICS_LOG_INTERVAL_MS: '200' });

  it.each([
    ['refuses', (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')],
    ['swallows', (socket) => onTestFinished(() => socket.destroy())],
  ])('a match is played through a filter that %s WebSocket', async (_, onUpgrade) => {
    const filter = createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming;
      const relayed = request(site.url + url, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(relayed.on('error', () => outgoing.destroy()));
    }).on('upgrade', (_request, socket) => onUpgrade(socket.on('error', () => undefined)));
    await once(filter.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => filter.close().closeAllConnections());
    const api = new Api(`http://127.0.0.1:${filter.address().port}`);
    await api.register({ username: freshName(), password: PASSWORD });
    await winAsX(...(await sitDown(TIMED, await openClient(api.url, api), await signUp(site.url))));
  });

  it('work that holds everyone up is warned of', async () => {
    const warned = () => site.logs.some(({ alert, value }) => alert === 'eventLoopDelayMs' && value >= 300);
    const hold = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
    await expect.poll(() => warned() || hold(), { interval: 300 }).toBe(true);
  });
});
