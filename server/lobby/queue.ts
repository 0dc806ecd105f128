import type { Logger } from 'pino';
import type { Lobby, QueueEntry } from '../../shared/protocol/lobby.js';
import type { Player } from '../../shared/protocol/match.js';
import type { Setup } from '../../shared/protocol/setup.js';
import { errorMessage } from '../errors.js';
import { newId } from '../ids.js';
import { INITIAL_RATING } from '../records/ratings.js';
import { userRoom, type Rooms } from '../rooms.js';
import { drawSeats, type Launcher } from './launcher.js';
import { pairUp, type Seeker } from './pairing.js';

export interface Waiter extends Seeker {
  player: Player;
  setup: Setup;
  /** Equal for equal setups. */
  pool: string;
}

/** People waiting for auto-match: one entry for each user. */
export class Queue {
  private readonly waiters = new Map<string, Waiter>();
  private readonly pairing = new Set<Waiter>();
  private readonly touched = new Set<string>();

  constructor(
    private readonly launcher: Launcher,
    private readonly rooms: Rooms,
    private readonly log: Logger,
    private readonly onChange: () => void,
  ) {}

  get size(): number {
    return this.waiters.size;
  }

  all(): Waiter[] {
    return [...this.waiters.values()];
  }

  reset(waiters: Waiter[]): void {
    this.waiters.clear();
    for (const waiter of waiters) this.waiters.set(waiter.player.id, waiter);
  }

  entryOf(userId: string): QueueEntry | null {
    const waiter = this.waiters.get(userId);
    return waiter ? { setup: waiter.setup, since: new Date(waiter.sinceMs).toISOString() } : null;
  }

  pools(): Lobby['queues'] {
    return [...this.byPool().values()].flatMap((pool) =>
      pool[0]
        ? [{ setup: pool[0].setup, waiting: pool.length, players: pool.slice(0, 2).map(({ player }) => player) }]
        : [],
    );
  }

  join(player: Player, setup: Setup): void {
    const pool = JSON.stringify(setup);
    const earlier = this.waiters.get(player.id);
    const sinceMs = earlier?.pool === pool ? earlier.sinceMs : Date.now();
    this.waiters.set(player.id, { player, setup, pool, sinceMs, rating: player.rating ?? INITIAL_RATING.rating });
    this.onChange();
    // People who arrive together are paired together, and only those left over are told that they wait.
    if (this.touched.add(player.id).size === 1) setImmediate(() => this.pairNewcomers());
  }

  /** `quietly` is for someone who has a match now, which says it all. */
  leave(userId: string, quietly = false): void {
    if (!this.waiters.delete(userId)) return;
    if (!quietly) this.tell(userId);
    this.onChange();
  }

  /** Call now and then, as the gaps that people accept widen. */
  pair(pools: Iterable<Waiter[]> = this.byPool().values()): void {
    const now = Date.now();
    for (const pool of pools) {
      if (pool.length < 2) continue;
      const free = pool.filter((waiter) => !this.pairing.has(waiter) && !this.launcher.isStarting(waiter.player.id));
      for (const pair of pairUp(free, now)) void this.start(pair);
    }
  }

  private pairNewcomers(): void {
    const joined = new Set([...this.touched].map((userId) => this.waiters.get(userId)?.pool));
    this.pair(this.byPool((pool) => joined.has(pool)).values());
    for (const userId of this.touched)
      if (this.waiters.has(userId) && !this.launcher.isStarting(userId)) this.tell(userId);
    this.touched.clear();
  }

  private async start(pair: [Waiter, Waiter]): Promise<void> {
    for (const waiter of pair) this.pairing.add(waiter);
    try {
      const started = await this.launcher.launch(newId(), pair[0].setup, drawSeats(pair.map(({ player }) => player)));
      if (!started.ok) for (const { player } of pair) if (await this.launcher.isBusy(player.id)) this.leave(player.id);
    } catch (error) {
      this.log.warn(`A pairing will be tried again: ${errorMessage(error)}`);
    } finally {
      for (const waiter of pair) this.pairing.delete(waiter);
    }
  }

  private byPool(wanted: (pool: string) => boolean = () => true): Map<string, Waiter[]> {
    const pools = new Map<string, Waiter[]>();
    for (const waiter of this.waiters.values()) {
      if (wanted(waiter.pool) && !pools.get(waiter.pool)?.push(waiter)) pools.set(waiter.pool, [waiter]);
    }
    return pools;
  }

  private tell(userId: string): void {
    this.rooms.push([userRoom(userId)], 'queue:update', { entry: this.entryOf(userId) });
  }
}
