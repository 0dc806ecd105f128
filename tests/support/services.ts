import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { freshName } from './names.js';
import { freePort, scratchFolder } from './processes.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const postgresFolders = existsSync(DEBIAN_POSTGRES)
  ? readdirSync(DEBIAN_POSTGRES).map((version) => `${DEBIAN_POSTGRES}/${version}/bin`)
  : [];
export const SERVICE_ENV = {
  ...process.env,
  PATH: [...postgresFolders, process.env.PATH, '/usr/sbin'].join(path.delimiter),
};

async function listening(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect').finally(() => socket.destroy());
}

/** A program of this test's own, on loopback, which can be stopped and started again on the same port. */
async function runService(command, args, folder, check, { stopSignal = 'SIGTERM', ...options } = {}) {
  let child;
  let exited;
  const service = {
    get pid() {
      return child.pid;
    },
    async start() {
      child = spawn(command, args, { env: SERVICE_ENV, cwd: folder, stdio: 'ignore', ...options });
      exited = once(child, 'exit');
      await once(child, 'spawn');
      for (
        let tries = 0;
        !(await check().then(
          () => true,
          () => false,
        ));
        tries++
      ) {
        if (tries > 400) throw new Error(`${command} did not start`);
        await sleep(50);
      }
    },
    async stop() {
      child.kill(stopSignal);
      await exited;
    },
    async remove() {
      await service.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await service.start();
  return service;
}

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  execFileSync('initdb', ['-D', 'data', '-U', 'playhall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], {
    env: SERVICE_ENV,
    cwd: folder,
    ...owner,
  });
  const urlOf = (name) => `postgresql://playhall@127.0.0.1:${port}/${name}`;
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', folder];
  // SIGQUIT is PostgreSQL's crash stop, so a restart has to recover from its own log.
  const service = await runService('postgres', args, folder, () => queryPostgres(urlOf('postgres'), 'SELECT 1'), {
    ...owner,
    stopSignal: 'SIGQUIT',
  });
  async function newDatabase() {
    const name = freshName();
    await queryPostgres(urlOf('postgres'), `CREATE DATABASE ${name}`);
    return urlOf(name);
  }
  return Object.assign(service, { newDatabase });
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--appendonly', 'no'];
  return Object.assign(
    await runService('redis-server', args, scratchFolder(), () => listening(port), { stopSignal: 'SIGKILL' }),
    { url: `redis://127.0.0.1:${port}` },
  );
}

/** nginx with the manual's own file. Only its ports and certificate paths are changed. */
export async function startNginx(nodeUrls, certificate) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const site = readFileSync(new URL('../../docs/examples/nginx.conf', import.meta.url), 'utf8')
    .replace(/( +server 127\.0\.0\.1:\d+([^;]*);\n)+/, (_all, _last, flags) =>
      nodeUrls.map((url) => `server ${new URL(url).host}${flags};\n`).join(''),
    )
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/(ssl_certificate) \S+;/, `$1 ${certificate.cert};`)
    .replace(/(ssl_certificate_key) \S+;/, `$1 ${certificate.key};`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${folder}/${name};`)
    .join(' ');
  writeFileSync(
    path.join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch}\n${site}}`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'];
  return Object.assign(await runService('nginx', args, folder, () => listening(port)), {
    url: `https://127.0.0.1:${port}`,
  });
}
