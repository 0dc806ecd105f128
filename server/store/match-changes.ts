import type { Result } from '../../shared/protocol/records.js';
import type { Rating } from '../records/players.js';
import { placeholders, sqlTime, type Database, type Sql, type SqlValue } from './database.js';
import { encodeHeader, LOG_FORMAT, type Ending, type MatchHeader } from './match-format.js';

/** What a finished match means for one person. */
export interface PlayerResult {
  userId: string;
  seat: number;
  result: Result;
  score: number | null;
  /** Whether the score goes on the leaderboard. */
  highScore: boolean;
  /** The new rating, if the match moved it. */
  rating: Rating | null;
}

export type MatchChange =
  | { type: 'start'; header: MatchHeader }
  | { type: 'append'; header: MatchHeader; firstSeq: number; entries: string[]; releasedUserId?: string }
  | { type: 'end'; header: MatchHeader; log: string; ending: Ending; results: PlayerResult[] };

const RECORD = `"GameRecord" ("userId", "game", "played", "won", "lost", "drawn", "ratedPlayed", "bestScore",
  "rating", "deviation", "volatility", "ratedAt")`;

const added = (column: string): string => `"${column}" = "GameRecord"."${column}" + excluded."${column}"`;
const newest = (column: string): string => `"${column}" = COALESCE(excluded."${column}", "GameRecord"."${column}")`;

// Sums are made by the database, so that two nodes ending matches together lose no update.
const ADD_TO_RECORD = `ON CONFLICT ("userId", "game") DO UPDATE SET
  ${['played', 'won', 'lost', 'drawn', 'ratedPlayed'].map(added).join(', ')},
  ${['rating', 'deviation', 'volatility', 'ratedAt'].map(newest).join(', ')},
  "bestScore" = CASE WHEN "GameRecord"."bestScore" IS NULL OR excluded."bestScore" > "GameRecord"."bestScore"
    THEN excluded."bestScore" ELSE "GameRecord"."bestScore" END`;

const peopleIn = ({ players }: MatchHeader): string[] =>
  players.filter((player) => !player.computer).map(({ id }) => id);

/** Writes a group of changes in one transaction. A change to a match that `nodeId` does not own answers false. */
export function commitChanges(database: Database, nodeId: string, changes: MatchChange[]): Promise<boolean[]> {
  return database.sqlTransaction(async (sql) => {
    const owned = database.dialect === 'postgresql' ? await lockOwned(sql, nodeId, changes) : null;
    const allowed = changes.map(({ type, header }) => type === 'start' || (owned?.has(header.id) ?? true));
    const accepted = changes.filter((_, index) => allowed[index]);
    await append(
      sql,
      accepted.filter((change) => change.type === 'append'),
    );
    await end(
      sql,
      accepted.filter((change) => change.type === 'end'),
    );
    await start(
      sql,
      nodeId,
      accepted.filter((change) => change.type === 'start'),
    );
    return allowed;
  });
}

/** The row locks keep another node from taking a match between this check and the commit. */
async function lockOwned(sql: Sql, nodeId: string, changes: MatchChange[]): Promise<Set<string>> {
  const ids = changes.map(({ header }) => header.id);
  const rows = await sql.all<{ id: string }>(
    `SELECT "id" FROM "LiveMatch" WHERE "nodeId" = ? AND "id" IN (${placeholders(ids)}) FOR UPDATE`,
    [nodeId, ...ids],
  );
  return new Set(rows.map(({ id }) => id));
}

async function start(sql: Sql, nodeId: string, starts: { header: MatchHeader }[]): Promise<void> {
  if (starts.length === 0) return;
  await sql.insert(
    '"LiveMatch" ("id", "nodeId", "header")',
    starts.map(({ header }) => [header.id, nodeId, encodeHeader(header)]),
  );
  await sql.insert(
    '"LiveSeat" ("userId", "matchId")',
    starts.flatMap(({ header }) => peopleIn(header).map((id) => [id, header.id])),
  );
}

async function append(sql: Sql, appends: Extract<MatchChange, { type: 'append' }>[]): Promise<void> {
  const rows: SqlValue[][] = [];
  for (const { header, firstSeq, entries, releasedUserId } of appends) {
    entries.forEach((entry, index) => rows.push([header.id, firstSeq + index, entry]));
    if (releasedUserId) await release(sql, header.id, [releasedUserId]);
  }
  await sql.insert('"LiveInput" ("matchId", "seq", "entry")', rows);
}

function release(sql: Sql, matchId: string, userIds: string[]): Promise<number> {
  return sql.run(`DELETE FROM "LiveSeat" WHERE "matchId" = ? AND "userId" IN (${placeholders(userIds)})`, [
    matchId,
    ...userIds,
  ]);
}

async function end(sql: Sql, ends: Extract<MatchChange, { type: 'end' }>[]): Promise<void> {
  if (ends.length === 0) return;
  const now = sqlTime(new Date());
  for (const { header } of ends) {
    await sql.run('DELETE FROM "LiveMatch" WHERE "id" = ?', [header.id]);
    await release(sql, header.id, peopleIn(header));
  }
  await sql.insert(
    '"Match" ("id", "game", "header", "ending", "endedAt", "logFormat", "log")',
    ends.map(({ header, ending, log }) => [
      header.id,
      header.setup.game,
      encodeHeader(header),
      JSON.stringify(ending),
      now,
      LOG_FORMAT,
      log,
    ]),
  );
  const parts = ends.flatMap(({ header, results }) =>
    results.map((part) => ({ ...part, matchId: header.id, game: header.setup.game })),
  );
  await sql.insert(
    '"MatchPlayer" ("matchId", "userId", "game", "seat", "result", "rating")',
    parts.map(({ matchId, userId, game, seat, result, rating }) => [
      matchId,
      userId,
      game,
      seat,
      result,
      rating?.rating ?? null,
    ]),
  );
  await sql.insert(
    '"HighScore" ("matchId", "userId", "game", "score", "achievedAt")',
    parts
      .filter(({ highScore }) => highScore)
      .map(({ matchId, userId, game, score }) => [matchId, userId, game, score, now]),
  );
  // One statement each: PostgreSQL refuses to update a row twice in one, and a player can be in two endings.
  for (const { userId, game, result, score, rating } of parts) {
    const counts = [true, result === 'won', result === 'lost', result === 'drawn', rating !== null].map(Number);
    const glicko = rating ? [rating.rating, rating.deviation, rating.volatility, now] : [null, null, null, null];
    await sql.insert(RECORD, [[userId, game, ...counts, score, ...glicko]], ADD_TO_RECORD);
  }
}
