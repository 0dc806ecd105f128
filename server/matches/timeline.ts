/** A match's own time: monotonic, in whole milliseconds, and standing still while the match is paused. */
export class Timeline {
  private origin: number;
  private frozenAtMs: number | null = null;

  constructor(startMs: number) {
    this.origin = performance.now() - startMs;
  }

  nowMs(): number {
    return this.frozenAtMs ?? Math.floor(performance.now() - this.origin);
  }

  freeze(): void {
    this.frozenAtMs = this.nowMs();
  }

  /** Takes a stall out of the match, as if it had not happened. */
  skip(ms: number): void {
    this.origin += ms;
  }
}
