import { createHistogram, monitorEventLoopDelay, type RecordableHistogram } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import type { Figures } from '../../shared/protocol/records.js';

export type Gauges = Pick<Figures, 'connections' | 'queueLength' | 'activeMatches'>;

/** Hears every measurement as it is made. */
export interface Observer {
  command(ms: number): void;
  tick(ms: number): void;
}

function percentiles(microseconds: RecordableHistogram): { p50: number; p99: number } {
  const at = (percent: number): number =>
    microseconds.count ? Math.round(microseconds.percentile(percent) / 10) / 100 : 0;
  return { p50: at(50), p99: at(99) };
}

const LOOP_SAMPLE_MS = 20;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** This node's figures. Counts run from the start; the error rate and the percentiles cover the current interval. */
export class Metrics {
  commands = 0;
  errors = 0;
  observer: Observer | null = null;
  private readonly latency = createHistogram();
  private readonly lateness = createHistogram();
  private readonly loopDelay = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
  private before = { commands: 0, errors: 0 };

  constructor(readonly gauges: () => Gauges) {
    this.loopDelay.enable();
  }

  stop(): void {
    this.loopDelay.disable();
  }

  /** `failed` is the server's own failure. Refusing a player's illegal move is not one. */
  command(ms: number, failed: boolean): void {
    this.commands++;
    if (failed) this.errors++;
    this.latency.record(Math.max(1, Math.round(ms * 1000)));
    this.observer?.command(ms);
  }

  tick(latenessMs: number): void {
    this.lateness.record(Math.max(1, Math.round(latenessMs * 1000)));
    this.observer?.tick(latenessMs);
  }

  figures(): Figures {
    const heap = getHeapStatistics();
    const recent = this.commands - this.before.commands;
    return {
      ...this.gauges(),
      commands: this.commands,
      errors: this.errors,
      errorRatePct: recent ? tenths((100 * (this.errors - this.before.errors)) / recent) : 0,
      heapUsedBytes: heap.used_heap_size,
      heapUsedPct: tenths((100 * heap.used_heap_size) / heap.heap_size_limit),
      commandLatencyMs: percentiles(this.latency),
      tickLatenessMs: percentiles(this.lateness),
      eventLoopDelayMs: tenths(Math.max(0, this.loopDelay.max / 1e6 - LOOP_SAMPLE_MS)),
      uptimeSec: Math.round(process.uptime()),
    };
  }

  startInterval(): void {
    this.before = { commands: this.commands, errors: this.errors };
    this.latency.reset();
    this.lateness.reset();
    this.loopDelay.reset();
  }
}
