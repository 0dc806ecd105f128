import type { Readable } from 'node:stream';
import { Misconduct } from './fault.js';

export const MAX_LINE_CHARACTERS = 65_536;
const MAX_UNREAD_LINES = 1000;

/** A program's output, line by line, in bounded memory whatever it prints. */
export class LineReader {
  /** What has come since the last newline. */
  unfinished = '';
  private readonly lines: string[] = [];
  private failure: Error | null = null;
  private wake?: () => void;

  constructor(private readonly output: Readable) {
    output.setEncoding('utf8').on('data', (text: string) => this.take(text));
  }

  get hasLine(): boolean {
    return this.lines.length > 0;
  }

  /** Lines that came before a failure are still given. */
  async next(): Promise<string> {
    for (;;) {
      const line = this.lines.shift();
      if (line !== undefined) return line;
      if (this.failure) throw this.failure;
      this.output.resume();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  fail(failure: Error): void {
    this.failure ??= failure;
    this.output.destroy();
    this.wake?.();
  }

  private take(text: string): void {
    const pieces = (this.unfinished + text).split('\n');
    for (const [index, piece] of pieces.entries()) {
      this.unfinished = piece;
      if (piece.length > MAX_LINE_CHARACTERS)
        return this.fail(
          new Misconduct(`Its line is longer than ${MAX_LINE_CHARACTERS.toLocaleString('en')} characters.`),
        );
      if (index < pieces.length - 1 && piece.trim()) this.lines.push(piece.trim());
    }
    if (this.lines.length > MAX_UNREAD_LINES) this.output.pause();
    this.wake?.();
  }
}
