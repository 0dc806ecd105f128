import { randomUUID } from 'node:crypto';
import { mkdir, open, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { Serial } from '../base/serial.js';
import { copyInto, discard } from './paced-copy.js';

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
    let handle: FileHandle | undefined;
    const letGo = (): void => void (handle && discard(handle).catch(() => undefined));
    try {
      handle = await open(copy, 'wx');
      await copyInto(handle, copy, file);
      const { size } = await handle.stat();
      return { bytes: size, stream: (await open(copy)).createReadStream().once('close', letGo) };
    } catch (error) {
      letGo();
      throw error;
    } finally {
      // An open file stays readable. This also clears what a server killed in mid-copy left.
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    }
  });
}
