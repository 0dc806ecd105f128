import { setTimeout as sleep } from 'node:timers/promises';
import { SeededRng, shuffled } from '../shared/games/rng.js';
import type { Site } from './contenders/contender.js';
import { inRounds } from './figures.js';
import { Load, type Plan } from './load.js';

const SLICE_MS = 1000;
const WARM_UP_SLICES = 20;
const SLICES = 30;

type RacedSite = Site & { parts?: () => Record<string, number> };
export type Contenders = Record<string, () => Promise<RacedSite>>;

export interface Result {
  perMove: number;
  perSec: number;
  latenciesMs: number[];
  /** CPU for a move in each of the site's other processes. */
  parts: Record<string, number>;
}

/** One site under its load, which stands still between its slices. */
class Runner {
  private cpuUs = 0;
  private ms = 0;
  private latenciesMs: number[] = [];
  private readonly partsUs: Record<string, number> = {};

  constructor(
    private readonly site: RacedSite,
    private readonly load: Load,
  ) {}

  async run(): Promise<void> {
    this.load.release();
    await sleep(SLICE_MS);
    await this.load.hold();
  }

  async measure(): Promise<void> {
    const { site, load } = this;
    const [cpuUs, parts, from] = [await site.cpuUs(), site.parts?.(), load.latenciesMs.length];
    const startedAt = performance.now();
    await this.run();
    this.ms += performance.now() - startedAt;
    this.cpuUs += (await site.cpuUs()) - cpuUs;
    this.latenciesMs = this.latenciesMs.concat(load.latenciesMs.slice(from));
    for (const [name, us] of Object.entries(site.parts?.() ?? {}))
      this.partsUs[name] = (this.partsUs[name] ?? 0) + us - (parts?.[name] ?? 0);
  }

  async finish(): Promise<Result> {
    await this.load.stop();
    await sleep(200);
    await this.site.stop();
    const { latenciesMs } = this;
    const moves = latenciesMs.length;
    const parts = Object.fromEntries(Object.entries(this.partsUs).map(([name, us]) => [name, us / moves]));
    return { perMove: this.cpuUs / moves, perSec: (1000 * moves) / this.ms, latenciesMs, parts };
  }
}

/**
 * Loads the contenders in shuffled turns of a second, so that the machine's moods fall on all alike, and none always
 * follows the same one. They warm up in turns too: V8 shrinks the heap of one that waits for long, which then has to
 * warm up again.
 */
export function race(
  title: string,
  contenders: Contenders,
  plan: Plan,
  figures: (result: Result) => Record<string, number>,
): Promise<void> {
  const only = new RegExp(process.env.BENCH_ONLY ?? '', 'i');
  const rng = SeededRng.fromSeed('1');
  return inRounds(title, async () => {
    const runners = new Map<string, Runner>();
    for (const [name, start] of Object.entries(contenders).filter(([name]) => only.test(name))) {
      const site = await start();
      const load = await new Load(site, plan).start();
      await load.hold();
      runners.set(name, new Runner(site, load));
    }
    const inAnyOrder = (): Runner[] => shuffled([...runners.values()], rng);
    for (let slice = 0; slice < WARM_UP_SLICES; slice++) for (const runner of inAnyOrder()) await runner.run();
    for (let slice = 0; slice < SLICES; slice++) for (const runner of inAnyOrder()) await runner.measure();
    const results: Record<string, Record<string, number>> = {};
    for (const [name, runner] of runners) results[name] = figures(await runner.finish());
    return results;
  });
}
