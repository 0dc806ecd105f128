import { EventEmitter } from 'node:events';

const STALL_MS = 1000;
const LOOK_EVERY_MS = 100;

/**
 * Monotonic time that leaves out every stall of this process, such as a laptop's sleep. A timer looks at it several
 * times a second, so a longer gap between two looks means that nothing ran.
 */
export class SteadyClock extends EventEmitter<{ stall: [lastedMs: number] }> {
  private lookedAt = performance.now();
  private stalledMs = 0;
  private lastStallMs = -Infinity;
  private readonly timer = setInterval(() => this.nowMs(), LOOK_EVERY_MS).unref();

  nowMs(): number {
    const now = performance.now();
    const gapMs = now - this.lookedAt;
    this.lookedAt = now;
    if (gapMs > STALL_MS) {
      this.stalledMs += gapMs;
      this.lastStallMs = now - this.stalledMs;
      setImmediate(() => this.emit('stall', gapMs));
    }
    return now - this.stalledMs;
  }

  sinceStallMs(): number {
    return this.nowMs() - this.lastStallMs;
  }

  stop(): void {
    clearInterval(this.timer);
    this.removeAllListeners();
  }
}
