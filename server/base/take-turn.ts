import { setImmediate as otherWork, setTimeout as sleep } from 'node:timers/promises';

/** A move needs several turns of the event loop, so after a slow one the loop is left alone for a moment. */
const SLOW_TURN_MS = 4;
const REST_MS = 2;

const waiting: (() => void)[] = [];

/**
 * Call before work that can wait, such as a request for a page. Callers go on one at a time, with sockets and timers
 * served in between. SQLite answers without leaving the event loop, so a burst would otherwise run as one long task.
 */
export function takeTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) void letThrough();
  });
}

async function letThrough(): Promise<void> {
  await otherWork();
  for (let next = waiting[0]; next; next = waiting[0]) {
    const startedAt = performance.now();
    next();
    await otherWork();
    if (performance.now() - startedAt > SLOW_TURN_MS) await sleep(REST_MS);
    waiting.shift();
  }
}
