import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, open, rm, stat, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { Serial } from '../base/serial.js';

const COPY_IN_WORKER = `
  const { driver, file, copy } = require('node:worker_threads').workerData;
  const source = new (require(driver))(file, { fileMustExist: true });
  try {
    // The copy is only passing through. Syncing it would keep the disk from the commits of moves.
    source.pragma('synchronous = OFF');
    source.prepare('VACUUM INTO ?').run(copy);
  } finally {
    source.close();
  }`;

const turns = new Serial();

/** The time is kept beside the database, so that taking a backup never writes to it. */
const noteOf = (file: string): string => `${file}.last-backup`;

/** A backup is no less good if its time cannot be noted. */
export const noteBackup = (file: string): Promise<void> =>
  writeFile(noteOf(file), `${new Date().toISOString()}\n`).catch(() => undefined);

export const lastBackupOf = (file: string): Promise<Date | null> =>
  stat(noteOf(file)).then(
    ({ mtime }) => mtime,
    () => null,
  );

/** A consistent copy of an SQLite database in use, made on another thread. It leaves no file behind. */
export function streamBackup(file: string): Promise<{ bytes: number; stream: Readable }> {
  return turns.run(async () => {
    // Beside the database, because the system's temporary folder may be small, or open to others.
    const folder = `${file}.downloading`;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const copy = path.join(folder, randomUUID());
    try {
      const workerData = { driver: createRequire(import.meta.url).resolve('better-sqlite3'), file, copy };
      await once(new Worker(COPY_IN_WORKER, { eval: true, workerData, execArgv: [] }), 'exit');
      const { size } = await stat(copy);
      return { bytes: size, stream: (await open(copy)).createReadStream() };
    } finally {
      // An open file stays readable. This also clears what a server killed in mid-copy left.
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    }
  });
}
