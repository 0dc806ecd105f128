import type { Database } from './database.js';
import type { WriteQueue } from './write-queue.js';

/** Small JSON values that belong to the whole site. */
export class SiteStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {}

  async get<T>(key: string): Promise<T | null> {
    const [row] = await this.database.sql.all<{ value: string }>('SELECT "value" FROM "SiteValue" WHERE "key" = ?', [
      key,
    ]);
    return row ? (JSON.parse(row.value) as T) : null;
  }

  set(key: string, value: unknown): Promise<void> {
    const row = [key, JSON.stringify(value)];
    return this.queue.writeSql((sql) =>
      sql.insert('"SiteValue" ("key", "value")', [row], 'ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value"'),
    );
  }
}
