import type { Logger } from 'pino';
import { errorMessage } from '../base/errors.js';

/** The steps that undo a start, run once and last first. One that fails does not keep the others from running. */
export class Shutdown {
  private readonly steps: (() => unknown)[] = [];
  private running: Promise<void> | null = null;

  constructor(private readonly logger: Logger) {}

  get begun(): boolean {
    return this.running !== null;
  }

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  run(): Promise<void> {
    return (this.running ??= this.undo());
  }

  private async undo(): Promise<void> {
    for (const step of this.steps.toReversed()) {
      try {
        await step();
      } catch (error) {
        this.logger.warn(`A step of the shutdown failed: ${errorMessage(error)}`);
      }
    }
  }
}
