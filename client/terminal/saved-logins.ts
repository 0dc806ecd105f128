import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const file = (): string =>
  path.join(process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config'), 'playhall', 'logins.json');

function readAll(): Record<string, string | undefined> {
  try {
    return { ...(JSON.parse(readFileSync(file(), 'utf8')) as Record<string, string>) };
  } catch {
    // A missing or damaged file only means logging in again.
    return {};
  }
}

export const savedLogin = (origin: string): string | undefined => readAll()[origin];

/** Written under a new name and moved into place, so that the file is never readable by others, or half there. */
export function saveLogin(origin: string, token: string | undefined): void {
  const partial = `${file()}.${process.pid}`;
  mkdirSync(path.dirname(partial), { recursive: true, mode: 0o700 });
  writeFileSync(partial, JSON.stringify({ ...readAll(), [origin]: token }), { mode: 0o600 });
  renameSync(partial, file());
}
