import type { Logger } from 'pino';
import { usualPolicy } from '../../shared/match/policy.js';
import type { Lobby, QueueEntry } from '../../shared/protocol/lobby.js';
import type { Player } from '../../shared/protocol/match.js';
import type { Setup } from '../../shared/protocol/setup.js';
import { newId } from '../base/ids.js';
import { INITIAL_RATING } from '../records/ratings.js';
import { userRoom, type Rooms } from '../cluster/rooms.js';
import type { Presence } from '../cluster/presence.js';
import type { Matches } from '../matches/matches.js';
import { logFailure } from '../base/faults.js';
import { drawSeats } from './seating.js';
import { pairUp, type Seeker } from './pairing.js';

export interface Waiter extends Seeker {
  player: Player;
  setup: Setup;
  /** Equal for equal setups. */
  pool: string;
  /** The id that their match gets, so that a pairing which is tried again starts no second one. */
  ticket: string;
}

/** People waiting for auto-match: one entry for each user. */
export class Queue {
  private readonly waiters = new Map<string, Waiter>();
  private readonly pairing = new Set<string>();
  private readonly touched = new Set<string>();

  constructor(
    private readonly parts: { matches: Matches; presence: Presence; rooms: Rooms; logger: Logger },
    private readonly onChange: () => void,
  ) {}

  get size(): number {
    return this.waiters.size;
  }

  all(): Waiter[] {
    return [...this.waiters.values()];
  }

  reset(waiters: (Omit<Waiter, 'ticket'> & { ticket?: string })[]): void {
    this.waiters.clear();
    for (const waiter of waiters) this.waiters.set(waiter.player.id, { ...waiter, ticket: waiter.ticket ?? newId() });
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
    const rating = player.rating ?? INITIAL_RATING.rating;
    this.waiters.set(player.id, { player, setup, pool, sinceMs, rating, ticket: newId() });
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
      const free = pool.filter(({ player }) => !this.pairing.has(player.id) && this.parts.presence.isOnline(player.id));
      for (const pair of pairUp(free, now)) void this.start(pair);
    }
  }

  private pairNewcomers(): void {
    const joined = new Set([...this.touched].map((userId) => this.waiters.get(userId)?.pool));
    this.pair(this.byPool((pool) => joined.has(pool)).values());
    for (const userId of this.touched) if (this.waiters.has(userId) && !this.pairing.has(userId)) this.tell(userId);
    this.touched.clear();
  }

  private async start(pair: [Waiter, Waiter]): Promise<void> {
    const { matches, logger } = this.parts;
    const [{ ticket: id, setup }] = pair;
    const players = drawSeats(pair.map(({ player }) => player));
    for (const player of players) this.pairing.add(player.id);
    try {
      const started = await matches.start({
        id,
        setup,
        players,
        origin: { type: 'queue' },
        policy: usualPolicy(setup),
      });
      const matched = started.ok ? started.header.players.map((player) => player.id) : [];
      for (const waiter of pair) {
        const userId = waiter.player.id;
        // They may have played that match already, and queued again.
        if (this.waiters.get(userId) !== waiter) continue;
        if (matched.includes(userId)) this.leave(userId, true);
        else if (await matches.currentOf(userId)) this.leave(userId);
      }
    } catch (error) {
      logFailure(logger, 'A pairing will be tried again', error);
    } finally {
      for (const player of players) this.pairing.delete(player.id);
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
    this.parts.rooms.push([userRoom(userId)], 'queue:update', { entry: this.entryOf(userId) });
  }
}
