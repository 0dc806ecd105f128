import { setTimeout as sleep } from 'node:timers/promises';

const WAIT_MS = 20_000;

export async function waitFor<T>(what: string, find: () => T | false | undefined): Promise<T> {
  for (const giveUpAt = Date.now() + WAIT_MS; Date.now() < giveUpAt; await sleep(10)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`The opponent waited in vain for ${what}`);
}
