import type { SteadyClock } from '../../base/steady-clock.js';
import type { SiteStore } from '../../store/site-store.js';

const KEY = 'slow-clock';
const MARK_EVERY_MS = 2000;
/** A longer gap between marks means that the database was away, or that someone set the wall clock. */
const LONGEST_GAP_MS = 30_000;

interface Mark {
  wallMs: number;
  downtimeMs: number;
}

export interface SlowTime {
  nowMs: number;
  /** Added to a time on the slow clock, it gives the wall clock's. */
  downtimeMs: number;
}

/**
 * The time of slow matches: the wall clock less all the time in which no server ran. Deadlines are stored in it, so
 * one stored number moves them all. A running site leaves a mark every few seconds, and a gap that follows is downtime.
 */
export class SlowClock {
  private readonly startedMs: number;
  private markedMs = -Infinity;

  constructor(
    private readonly site: SiteStore,
    private readonly steady: SteadyClock,
  ) {
    this.startedMs = steady.nowMs();
  }

  async read(): Promise<SlowTime> {
    const mark = await this.site.get<Mark>(KEY);
    const wallMs = Date.now();
    const downtimeMs = mark ? mark.downtimeMs + this.downtimeIn(wallMs - mark.wallMs) : 0;
    return { nowMs: wallMs - downtimeMs, downtimeMs };
  }

  /** For the holder of the duty, to call often. */
  async keepRunning(): Promise<void> {
    const sinceMarkMs = this.steady.nowMs() - this.markedMs;
    if (sinceMarkMs >= Math.min(MARK_EVERY_MS, this.steady.sinceStallMs())) await this.mark();
  }

  async mark(): Promise<void> {
    const { nowMs, downtimeMs } = await this.read();
    await this.site.set(KEY, { wallMs: nowMs + downtimeMs, downtimeMs } satisfies Mark);
    this.markedMs = this.steady.nowMs();
  }

  /** Of the time since the last mark, this process can vouch for what it has been awake for. */
  private downtimeIn(gapMs: number): number {
    if (Math.abs(gapMs) > LONGEST_GAP_MS) return gapMs;
    const awakeMs = Math.min(this.steady.nowMs() - this.startedMs, this.steady.sinceStallMs());
    return Math.max(0, Math.round(gapMs - awakeMs));
  }
}
