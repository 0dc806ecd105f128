import { OperatorError } from '../base/errors.js';
import { isPostgres } from './database.js';
import { lockDatabase, sqlitePath } from './sqlite-file.js';

/** Keeps a server that runs alone apart from every other server. Nodes of a cluster may share. Returns the way to let go. */
export async function lockForServing(url: string, clustered: boolean): Promise<() => unknown> {
  if (!isPostgres(url)) {
    const file = sqlitePath(url);
    return lockDatabase(
      file,
      `Another Playhall server is already running on ${file}. Stop it, or set another DATA_DIR.`,
    );
  }
  const unlock = await (await import('./postgres.js')).lockPostgres(url, clustered);
  if (!unlock)
    throw new OperatorError(
      'Another Playhall server is already running on this database. To run several, give each the same REDIS_URL.',
    );
  return unlock;
}
