import type { Person } from './accounts.js';
import type { Player } from './match.js';
import type { Setup } from './setup.js';

export interface Table {
  /** The match that starts from a table takes the same id. */
  id: string;
  setup: Setup;
  /** In order of arrival. Seats are given out at the start. */
  players: Player[];
  matchId: string | null;
  status: 'open' | 'started' | 'declined' | 'withdrawn' | 'expired';
  seats: { min: number; max: number };
  /** The seat that the first player asked for; null draws seats at random. */
  hostSeat: number | null;
  listed: boolean;
  /** Invited by name and not yet seated. */
  invited: Person[];
  /** Whether only those invited may join. */
  reserved: boolean;
  createdAt: string;
  expiresAt: string;
}

export interface LiveMatch {
  id: string;
  setup: Setup;
  players: Player[];
}

/** Each list is capped. `counts` has the whole numbers. */
export interface Lobby {
  tables: Table[];
  matches: LiveMatch[];
  online: Person[];
  /** The setups that people wait under for auto-match, each with the first few of them. */
  queues: { setup: Setup; waiting: number; players: Player[] }[];
  counts: { tables: number; matches: number; online: number; queued: number };
}

export interface QueueEntry {
  setup: Setup;
  since: string;
}

export interface ChatMessage {
  id: string;
  matchId?: string;
  tableId?: string;
  from: Person;
  text: string;
  /** Said by a spectator during play, and hidden from the players until the end. */
  spectator: boolean;
  at: string;
}
