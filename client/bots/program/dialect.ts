import type { Allowance, Turn } from '../turn.js';
import { Misconduct } from './fault.js';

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

const DEBUGGING = 'Anything else that it has to say belongs on standard error.';

/** A line of JSON in, and a line of JSON out. */
export const jsonLines: Dialect = (conversation) => async (turn) => {
  if (conversation.hasSpoken) {
    await conversation.hear();
    throw new Misconduct('It printed a line that was not asked for.', `Answer each line with one line. ${DEBUGGING}`);
  }
  conversation.say(JSON.stringify(turn));
  const line = await conversation.hear();
  try {
    return JSON.parse(line) as unknown;
  } catch {
    throw new Misconduct(
      'That is not JSON.',
      `Print the action on one line, with json.dumps or JSON.stringify. ${DEBUGGING}`,
    );
  }
};
