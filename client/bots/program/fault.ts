import { plainText } from '../../../shared/text/plain-text.js';

const SHOWN_CHARACTERS = 300;

/** What a program did wrong, in its author's terms. */
export interface Fault {
  /** The lines that it was last sent. */
  got: string[];
  /** The last that it printed since, if anything. */
  answered: string | null;
  why: string;
  hint?: string;
}

/** Breaks off a conversation with a program. `Program` turns it into a `Fault`. */
export class Misconduct extends Error {
  constructor(
    why: string,
    readonly hint?: string,
  ) {
    super(why);
  }
}

export function silence(waitedMs: number, unfinishedLine: boolean): Misconduct {
  const why = `It gave no answer within ${Number((waitedMs / 1000).toFixed(1))} s.`;
  if (unfinishedLine) return new Misconduct(why, 'End the answer with a newline, and then flush the output.');
  return new Misconduct(
    why,
    'If it did print one, that is still in its buffer. Flush the output after each line: print(…, flush=True) in Python, ' +
      'fflush(stdout) in C, std::endl in C++. Read one line at a time, too: the input does not end. ' +
      'If it needs longer to think, raise --timeout.',
  );
}

export function departure(code: number | null, signal: string | null): Misconduct {
  if (code === 0)
    return new Misconduct('It ended without answering.', 'Read lines in a loop: one process plays move after move.');
  return new Misconduct(`It crashed with ${signal ?? `exit code ${code}`}.`);
}

/** The line that it got is given whole, so that its author can feed it to the program again. */
export function describeFault(heading: string, { got, answered, why, hint }: Fault): string {
  const shown = answered === null ? 'nothing' : plainText(answered.slice(0, SHOWN_CHARACTERS));
  return [
    heading,
    ...got.map((line, index) => `  ${index === 0 ? 'It got:  ' : '         '} ${line}`),
    `  Answered: ${shown}${answered && answered.length > SHOWN_CHARACTERS ? '…' : ''}`,
    `  Why:      ${plainText(why)}`,
    ...(hint ? [`  Hint:     ${hint}`] : []),
  ].join('\n');
}
