import type { Cluster } from '../cluster/cluster.js';

/** The director looks several times a second, so after a longer gap it was not running, or not on duty. */
const GAP_MS = 2000;

/** The wall clock, and when play was last disturbed by a restart, a sleep, an outage or the loss of a node. */
export class Timekeeper {
  disturbedAt = Date.now();
  private lookedAt = Date.now();
  private nodeIds: readonly string[] = [];

  constructor(private readonly cluster: Cluster) {
    cluster.on('outage', () => this.disturb());
  }

  /** Call when the server begins to listen. */
  start(): void {
    this.disturbedAt = this.lookedAt = Date.now();
  }

  now(): number {
    const now = Date.now();
    const { nodeIds } = this.cluster;
    const nodeLost = this.nodeIds.some((id) => !nodeIds.includes(id));
    if (nodeLost || now - this.lookedAt > GAP_MS || now < this.lookedAt) this.disturbedAt = now;
    this.nodeIds = nodeIds;
    return (this.lookedAt = now);
  }

  disturb(): void {
    this.disturbedAt = Date.now();
  }
}
