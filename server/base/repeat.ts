import type { Logger } from 'pino';
import { isOutage } from './faults.js';

/** Runs `task` again and again, `everyMs` after each run ends. A failure is logged. Returns the way to stop it. */
export function repeat(logger: Logger, name: string, everyMs: number, task: () => unknown): () => Promise<void> {
  let stopped = false;
  let running = Promise.resolve();
  let failing = false;
  const run = async (): Promise<void> => {
    try {
      await task();
      failing = false;
    } catch (error) {
      // During an outage every run fails the same way, and once is enough to say so.
      if (!failing) logger[isOutage(error) ? 'warn' : 'error']({ err: error }, `${name} failed`);
      failing = true;
    }
    if (!stopped) timer.refresh();
  };
  const timer = setTimeout(() => void (running = run()), everyMs).unref();
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
