import type { Input, LogEntry } from '../../shared/match/inputs.js';
import type { Person } from '../../shared/protocol/accounts.js';
import type { AbortReason, Level, Outcome, Player } from '../../shared/protocol/match.js';
import type { Setup } from '../../shared/protocol/setup.js';
import { computerPlayer, humanPlayer, tellComputersApart, type Rating } from '../records/players.js';
import type { UserStore } from './user-store.js';

/** The version of the JSON shapes in this file. A match is archived with the version it was written in. */
export const LOG_FORMAT = 1;

/** What is fixed when a match starts. */
export interface MatchHeader {
  id: string;
  setup: Setup;
  players: Player[];
  /** Each seat's rating at the start. Nobody plays two matches at once, so it cannot move before the end. */
  ratings: (Rating | null)[];
  rulesVersion: number;
  seed: string;
  startedAt: string;
}

export interface Ending {
  outcome: Outcome | null;
  abortReason?: AbortReason;
  ratingChanges?: number[];
}

export interface StoredEntry extends LogEntry {
  commandId?: string;
}

/** Names are looked up on reading, so that a new or erased name shows in old matches too. */
interface StoredHeader extends Omit<MatchHeader, 'id' | 'players'> {
  seats: ({ userId: string } | { computer: Level })[];
}

export function encodeHeader({ setup, players, ratings, rulesVersion, seed, startedAt }: MatchHeader): string {
  const seats = players.map(({ id, computer }) => (computer ? { computer } : { userId: id }));
  return JSON.stringify({ setup, seats, ratings, rulesVersion, seed, startedAt } satisfies StoredHeader);
}

const unknownPerson = (id: string): Person => ({
  id,
  username: '',
  displayName: 'Former guest',
  guest: true,
  bot: false,
});

/** Gives each row back with its header read and its players named. */
export async function decodeHeaders<Row extends { id: string; header: string }>(
  rows: Row[],
  users: UserStore,
): Promise<(Omit<Row, 'header'> & { header: MatchHeader })[]> {
  if (rows.length === 0) return [];
  const parsed = rows.map((row) => ({ row, stored: JSON.parse(row.header) as StoredHeader }));
  const people = await users.people(
    parsed.flatMap(({ stored }) => stored.seats.flatMap((seat) => ('userId' in seat ? [seat.userId] : []))),
  );
  return parsed.map(({ row, stored: { seats, ...rest } }) => {
    const players = seats.map((seat, index) =>
      'userId' in seat
        ? humanPlayer(people.get(seat.userId) ?? unknownPerson(seat.userId), rest.ratings[index] ?? null)
        : computerPlayer(seat.computer),
    );
    return { ...row, header: { id: row.id, players: tellComputersApart(players), ...rest } };
  });
}

export function encodeEntry({ seat, atMs, input }: Omit<LogEntry, 'seq'>, commandId?: string): string {
  return JSON.stringify(commandId === undefined ? [seat, atMs, input] : [seat, atMs, input, commandId]);
}

export const joinEntries = (entries: readonly string[]): string => `[${entries.join()}]`;

export function decodeLog(log: string): StoredEntry[] {
  const tuples = JSON.parse(log) as [number | null, number, Input, string?][];
  return tuples.map(([seat, atMs, input, commandId], index) => ({ seq: index + 1, seat, atMs, input, commandId }));
}
