import { plainText } from '../../shared/text/plain-text.js';
import type { Account, Api, Connection, GameInfo, Player, Table } from '../sdk/index.js';
import type { Console } from './console.js';

/** A logged-in player at a terminal. */
export interface Session {
  console: Console;
  api: Api;
  connection: Connection;
  user: Account;
  games: GameInfo[];
  /** The open tables that the player sits at or is invited to, and how the latest ones closed. */
  tables: Map<string, Table>;
  lastMatchId?: string;
  /** The slow match that is on screen. */
  openMatchId?: string;
  /** The matches that ended on screen. */
  shownResults: Set<string>;
  /** By game: an action to play without asking, such as a fleet from a file. */
  autoplay: Map<string, (view: unknown, seat: number) => unknown>;
}

/** Whether a menu or a wait should give way: a match has begun, or the login has ended. */
export const interrupted = ({ connection }: Session): boolean =>
  connection.current !== undefined || connection.status.state === 'closed';

/** A name as plain text, whatever the server sent, with its bot label and rating. */
export function nameOf({
  displayName,
  bot,
  rating,
  provisional,
}: Pick<Player, 'displayName' | 'bot'> & Partial<Player>): string {
  return `${plainText(displayName)}${bot ? ' [bot]' : ''}${typeof rating === 'number' ? ` (${rating}${provisional ? '?' : ''})` : ''}`;
}

export function invitationsTo({ tables, user }: Session): Table[] {
  return [...tables.values()].filter(
    ({ status, invited }) => status === 'open' && invited.some(({ id }) => id === user.id),
  );
}
