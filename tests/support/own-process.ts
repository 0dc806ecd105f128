import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { serveProcess } from './processes.js';

/** A real server process that ends with the test. `restart` stops it with a signal and starts it on the same data. */
export async function ownProcess(env = {}, options = {}) {
  const site = {
    server: await serveProcess(env, options),
    get url() {
      return site.server.url;
    },
    async restart(signal, meanwhile = () => undefined) {
      const code = await site.server.signal(signal);
      await meanwhile();
      site.server = await site.server.again();
      return code;
    },
  };
  onTestFinished(async () => {
    await site.server.signal('SIGKILL');
    rmSync(site.server.cwd, { recursive: true, force: true });
  });
  return site;
}
