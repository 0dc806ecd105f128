import type { Logger } from 'pino';
import type { Rng } from '../../shared/games/rng.js';
import type { Level } from '../../shared/protocol/match.js';
import type { Matches } from '../matches/matches.js';
import type { Settings } from '../operations/settings.js';
import type { Records } from '../records/records.js';
import type { UserStore } from '../store/user-store.js';
import type { Api } from '../transport/http/api.js';

/** A computer player that may take its time, such as one that asks an engine. */
export interface ServerStrategy<View = unknown, Action = unknown> {
  /** `clockMs` is the seat's time left, or null without clocks. */
  choose(
    view: View,
    seat: number,
    level: Level,
    rng: Rng,
    clockMs: number | null,
  ): Action | null | Promise<Action | null>;
  acceptsDraw(view: View, seat: number, level: Level): boolean | Promise<boolean>;
  close?(): Promise<void>;
}

/** What a game needs from the server beyond its rules. Most games need nothing. */
export interface ServerGame {
  id: string;
  /** Replaces the rules' own `computer`. */
  createComputer?(log: Logger): ServerStrategy;
  addRoutes?(api: Api, parts: { matches: Matches; records: Records; users: UserStore }): void;
  /** Opens a port of its own. Returns the way to close it. */
  listen?(settings: Settings, log: Logger): Promise<() => Promise<void>>;
}
