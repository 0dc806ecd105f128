/** The log entries among the lines that a server printed. */
export const entriesIn = (stdout) =>
  stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));

/** Leaves out the warnings that a busy machine can cause in any test. */
export const exceptDelays = (entries) =>
  entries.filter(({ alert, msg }) => alert !== 'eventLoopDelayMs' && !msg.startsWith('The server stood still'));
