import type { LogEntry } from './inputs.js';
import { beginMatch, isRefusal, type Progress } from './progress.js';
import { reduce } from './reducer.js';
import type { Terms } from './terms.js';

/** Folds a log, or its part after `from`, into the match. Throws if the log has a gap or the rules refuse part of it. */
export function replay(
  terms: Terms,
  log: readonly LogEntry[],
  visit?: (entry: LogEntry, before: Progress, after: Progress) => void,
  from: Progress = beginMatch(terms),
): Progress {
  let match = from;
  for (const entry of log) {
    const step = reduce(terms, match, entry);
    if (isRefusal(step)) throw new Error(`Input ${entry.seq} does not replay: ${step.error.message}`);
    if (step.seq !== entry.seq) throw new Error(`The log has input ${entry.seq} where ${step.seq} belongs`);
    visit?.(entry, match, step);
    match = step;
  }
  return match;
}
