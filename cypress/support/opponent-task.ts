import type { Credentials } from '../../shared/protocol/accounts.js';
import type { Command } from '../../shared/protocol/match.js';
import type { SetupRequest } from '../../shared/protocol/setup.js';

/** For a journey that needs a site of its own. `start-site` answers with its first-run link. */
export type SchoolTask =
  { do: 'start-site' } | { do: 'log-class-in'; cards: Credentials[] } | { do: 'see-class-playing'; count: number };

/** What a journey can have the other player do. Each waits until it is possible. */
export type OpponentTask =
  | { do: 'sign-up'; username: string }
  /** `seat` is the opponent's own. */
  | { do: 'invite'; username: string; setup: SetupRequest; seat?: number }
  | { do: 'accept-invitation' }
  | { do: 'queue'; setup: SetupRequest }
  | { do: 'act'; action: unknown }
  /** Accepting or declining waits for the offer. */
  | { do: 'command'; command: Command }
  | { do: 'say'; text: string }
  /** Creates a one-round Swiss, and enters it. */
  | { do: 'organise'; name: string; setup: SetupRequest }
  | { do: 'start-tournament' }
  | SchoolTask
  | { do: 'leave' };
