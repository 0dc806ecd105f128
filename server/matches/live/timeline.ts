import type { SteadyClock } from '../../base/steady-clock.js';

/** A match's own time, in whole milliseconds. It stands still while the match is paused or the process stalls. */
export class Timeline {
  private origin: number;
  private frozenAtMs: number | null = null;

  constructor(
    private readonly clock: SteadyClock,
    startMs: number,
  ) {
    this.origin = clock.nowMs() - startMs;
  }

  nowMs(): number {
    return this.frozenAtMs ?? Math.floor(this.clock.nowMs() - this.origin);
  }

  freeze(): void {
    this.frozenAtMs = this.nowMs();
  }

  /** Takes some time out of the match, as if it had not passed. */
  skip(ms: number): void {
    this.origin += ms;
  }
}
