import type { Command } from '../../shared/protocol/match.js';
import type { SetupRequest } from '../../shared/protocol/setup.js';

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
  | { do: 'leave' };
