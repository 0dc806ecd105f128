import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { repeat } from '../base/repeat.js';
import { BEAT_MS, type Cluster, type ClusterEvents, type Service } from './cluster.js';

/** One process on its own: everything is local, and it holds every duty. */
export class SoloCluster extends EventEmitter<ClusterEvents> implements Cluster {
  readonly up = true;
  readonly leased = true;
  readonly nodeIds: readonly string[];
  private stopBeating?: () => Promise<void>;

  /** `check` throws while a database that runs elsewhere is away. */
  constructor(
    readonly nodeId: string,
    private readonly logger: Logger,
    private readonly check?: () => Promise<void>,
  ) {
    super();
    this.nodeIds = [nodeId];
  }

  holderOf(): string {
    return this.nodeId;
  }

  holds(): boolean {
    return true;
  }

  serve<T extends Service<T>>(_name: string, local: T): () => T {
    return () => local;
  }

  topic(): () => void {
    return () => undefined;
  }

  async start(): Promise<void> {
    this.stopBeating = repeat(this.logger, 'The heartbeat', BEAT_MS, async () => {
      try {
        await this.check?.();
      } catch (error) {
        this.emit('outage');
        throw error;
      }
      this.emit('beat');
    });
  }

  async stop(): Promise<void> {
    await this.stopBeating?.();
  }
}
