import type { Allowance, Turn } from '../turn.js';

/** The two pipes to a running program. */
export interface Conversation {
  say(line: string): void;
  /** Its next line that is not blank. Rejects with a `Misconduct` if none comes. */
  hear(): Promise<string>;
  /** Whether a line is waiting to be heard. */
  readonly hasSpoken: boolean;
}

/** How a kind of program is asked for an action. It is called once for each process. */
export type Dialect<View = unknown> = (
  conversation: Conversation,
) => (turn: Turn<View>, allowance: Allowance) => Promise<unknown>;
