import type { Database } from './database.js';
import { isUniqueViolation } from './faults.js';

export interface Roll {
  nodeIds: string[];
  lobbyNodeId: string | null;
  /** Whether this node had been struck off since its last beat, and so may have lost its matches. */
  lapsed: boolean;
}

const NOW = `(clock_timestamp() AT TIME ZONE 'UTC')`;

/**
 * PostgreSQL's roll of running nodes. It reads only the database's clock, so the nodes' clocks need not agree. It
 * bypasses the write queue, so that a long queue cannot make a healthy node look dead.
 */
export class NodeStore {
  constructor(
    private readonly database: Database,
    private readonly nodeId: string,
  ) {}

  /** Says that this node is alive, strikes off those silent for `silenceMs`, and takes the lobby if nobody has it. */
  async beat(silenceMs: number): Promise<Roll> {
    const { sql } = this.database;
    const lapsed = (await sql.run(`UPDATE "Node" SET "seenAt" = ${NOW} WHERE "id" = ?`, [this.nodeId])) === 0;
    if (lapsed) await sql.run(`INSERT INTO "Node" ("id", "seenAt") VALUES (?, ${NOW})`, [this.nodeId]);
    await sql.run(`DELETE FROM "Node" WHERE "seenAt" < ${NOW} - ? * interval '1 millisecond'`, [silenceMs]);
    try {
      await sql.run(
        `UPDATE "Node" SET "duty" = 'lobby' WHERE "id" = ? AND NOT EXISTS (SELECT 1 FROM "Node" WHERE "duty" = 'lobby')`,
        [this.nodeId],
      );
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
    }
    const nodes = await sql.all<{ id: string; duty: string | null }>('SELECT "id", "duty" FROM "Node" ORDER BY "id"');
    return { nodeIds: nodes.map(({ id }) => id), lobbyNodeId: nodes.find(({ duty }) => duty)?.id ?? null, lapsed };
  }

  /** For a server that runs alone where a cluster once ran, so that it can take the matches that are left. */
  async clear(): Promise<void> {
    await this.database.sql.run('DELETE FROM "Node"');
  }

  async leave(): Promise<void> {
    await this.database.sql.run('DELETE FROM "Node" WHERE "id" = ?', [this.nodeId]);
  }
}
