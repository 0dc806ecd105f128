import { setTimeout as sleep } from 'node:timers/promises';
import { placeholders, type Database } from './database.js';
import { commitChanges, type MatchChange } from './match-changes.js';
import { decodeHeaders, type MatchHeader } from './match-format.js';
import type { UserStore } from './user-store.js';
import type { WriteQueue } from './write-queue.js';

export interface StoredLiveMatch {
  header: MatchHeader;
  entries: string[];
}

const LOAD_CHUNK = 500;
const GATHER_MS = 50;

export class LiveMatchStore {
  /** Resolves once the change is on disk: true, or false if the match now belongs to another node. */
  readonly commit: (change: MatchChange) => Promise<boolean>;

  private gathering: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
    private readonly users: UserStore,
    private readonly nodeId: string,
  ) {
    this.commit = queue.lane((changes: MatchChange[]) => commitChanges(database, nodeId, changes));
  }

  /** Like `commit`, for a change that nobody is waiting on. It lingers a moment, so that many share one transaction. */
  async commitSoon(change: MatchChange): Promise<boolean> {
    await (this.gathering ??= sleep(GATHER_MS).then(() => void (this.gathering = null)));
    return this.commit(change);
  }

  /** Takes over up to `limit` matches whose node is gone, and returns the ids of all that this node owns. */
  claimOrphans(limit: number): Promise<string[]> {
    return this.queue.writeSql(async (sql) => {
      const skipLocked = this.database.dialect === 'postgresql' ? 'FOR UPDATE SKIP LOCKED' : '';
      await sql.run(
        `UPDATE "LiveMatch" SET "nodeId" = ? WHERE "id" IN (SELECT "id" FROM "LiveMatch"
           WHERE "nodeId" <> ? AND "nodeId" NOT IN (SELECT "id" FROM "Node") LIMIT ? ${skipLocked})`,
        [this.nodeId, this.nodeId, limit],
      );
      const rows = await sql.all<{ id: string }>('SELECT "id" FROM "LiveMatch" WHERE "nodeId" = ?', [this.nodeId]);
      return rows.map(({ id }) => id);
    });
  }

  /** Those of `ids` that this node owns, read after every write queued so far. */
  async loadOwned(ids: string[]): Promise<StoredLiveMatch[]> {
    const loaded: StoredLiveMatch[] = [];
    for (let start = 0; start < ids.length; start += LOAD_CHUNK) {
      const chunk = ids.slice(start, start + LOAD_CHUNK);
      const among = `IN (${placeholders(chunk)})`;
      const { rows, inputs } = await this.queue.writeSql(async (sql) => ({
        rows: await sql.all<{ id: string; header: string }>(
          `SELECT "id", "header" FROM "LiveMatch" WHERE "nodeId" = ? AND "id" ${among}`,
          [this.nodeId, ...chunk],
        ),
        inputs: await sql.all<{ matchId: string; entry: string }>(
          `SELECT "matchId", "entry" FROM "LiveInput" WHERE "matchId" ${among} ORDER BY "seq"`,
          chunk,
        ),
      }));
      const logs = new Map(chunk.map((id): [string, string[]] => [id, []]));
      for (const { matchId, entry } of inputs) logs.get(matchId)?.push(entry);
      for (const { id, header } of await decodeHeaders(rows, this.users))
        loaded.push({ header, entries: logs.get(id) ?? [] });
    }
    return loaded;
  }

  async ownerOf(id: string): Promise<string | null> {
    const [row] = await this.database.sql.all<{ nodeId: string }>('SELECT "nodeId" FROM "LiveMatch" WHERE "id" = ?', [
      id,
    ]);
    return row?.nodeId ?? null;
  }

  async matchOf(userId: string): Promise<string | null> {
    const [row] = await this.database.sql.all<{ matchId: string }>(
      'SELECT "matchId" FROM "LiveSeat" WHERE "userId" = ?',
      [userId],
    );
    return row?.matchId ?? null;
  }

  /** The newest matches in play. */
  async list(limit?: number): Promise<MatchHeader[]> {
    const rows = await this.database.prisma.liveMatch.findMany({ orderBy: { id: 'desc' }, take: limit });
    return (await decodeHeaders(rows, this.users)).map(({ header }) => header);
  }

  count(): Promise<number> {
    return this.database.prisma.liveMatch.count();
  }

  /** Drops the inputs of matches that have ended, whose archived logs hold them. */
  clearEndedInputs(): Promise<number> {
    return this.queue.writeSql((sql) =>
      sql.run('DELETE FROM "LiveInput" WHERE "matchId" NOT IN (SELECT "id" FROM "LiveMatch")'),
    );
  }
}
