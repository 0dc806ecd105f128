import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

export interface NewSite {
  firstRunLink: string;
  stop(): Promise<void>;
}

/** The built server as a teacher first starts it: an empty folder, no admin, and the limits on. */
export async function startNewSite(): Promise<NewSite> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'playhall-'));
  const server = spawn(process.execPath, [path.resolve('dist/playhall.js'), 'serve'], {
    cwd,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit').then(() => rmSync(cwd, { recursive: true }));
  const stop = (): Promise<void> => {
    server.kill('SIGKILL');
    return ended;
  };
  const firstRunLink = await new Promise<string>((resolve, reject) => {
    createInterface({ input: server.stdout })
      .on('line', (line) => line.includes('/setup#') && resolve(line.trim()))
      .on('close', () => reject(new Error('The server ended without printing its first-run link')));
  });
  return { firstRunLink, stop };
}
