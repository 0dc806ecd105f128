import { Worker } from 'node:worker_threads';
import type { Paired } from '../../shared/tournaments/competition.js';
import { pairRound } from '../../shared/tournaments/rounds.js';
import { Outage } from '../base/errors.js';
import { Serial } from '../base/serial.js';
import type { Question } from './rounds.js';

type Task = NonNullable<Question['task']>;

/** A Swiss this small is paired in a few milliseconds, sooner than a thread starts. */
const SMALL_FIELD = 12;
const GIVE_UP_MS = 120_000;

/** Source that is run without a build needs its loader in the new thread too. */
const FROM_SOURCE = `const { workerData } = require('node:worker_threads');
import('tsx/esm/api').then(({ tsImport }) => tsImport(workerData.url, workerData.url));`;

/** Pairs rounds. A Swiss is paired in a thread of its own, one at a time, so that no move waits for it. */
export class Pairer {
  private readonly turns = new Serial();
  private worker: Worker | null = null;
  private stopped = false;

  async pair(task: Task): Promise<Paired> {
    const { competition, absent } = task;
    if (competition.format !== 'swiss' || competition.entrants.length <= SMALL_FIELD)
      return pairRound(competition, absent);
    return this.turns.run(() => this.inThread(task));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.worker?.terminate();
  }

  private async inThread(task: Task): Promise<Paired> {
    const { url } = await import('./pairing-thread.js');
    if (this.stopped) throw new Outage('The server is stopping');
    const workerData = { url, task };
    const worker = url.endsWith('.ts')
      ? new Worker(FROM_SOURCE, { eval: true, workerData })
      : new Worker(new URL(url), { workerData });
    this.worker = worker;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Paired>((resolve, reject) => {
        const reason = 'No pairing was found in two minutes. Pair this round by hand, or finish the tournament.';
        timer = setTimeout(() => resolve({ ok: false, reason }), GIVE_UP_MS);
        worker.once('message', resolve).once('error', reject);
        worker.once('exit', () => reject(new Outage('The pairing was stopped')));
      });
    } finally {
      clearTimeout(timer);
      void worker.terminate();
    }
  }
}
