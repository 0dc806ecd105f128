import type { Logger } from 'pino';
import type { Table } from '../../shared/protocol/lobby.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Presence } from '../cluster/presence.js';
import { Outage } from '../base/errors.js';
import type { Archive } from '../matches/archive.js';
import type { Matches } from '../matches/matches.js';
import type { Rooms } from '../cluster/rooms.js';
import { Serial } from '../base/serial.js';
import type { Store } from '../store/store.js';
import { LobbyFeed } from './feed.js';
import { Queue, type Waiter } from './queue.js';
import { Rematches } from './rematches.js';
import { isWaitingRoom } from './table-index.js';
import { Tables } from './tables.js';

const SAVED_AS = 'lobby';
/** Long enough for a reload. */
const LISTED_SEAT_HELD_MS = 5000;
/** Long enough to send the link from another app, which on a phone drops the connection. */
const PRIVATE_ROOM_SEAT_HELD_MS = 120_000;
/** How long a node that has just taken the lobby waits to learn who is online. */
const SETTLING_MS = 5000;

export interface LobbyParts {
  store: Store;
  cluster: Cluster;
  presence: Presence;
  rooms: Rooms;
  matches: Matches;
  archive: Archive;
  logger: Logger;
  tableLifetimeMs: number;
}

/**
 * Keeps the lobby in memory while this node hosts it. A copy goes to the database once a round, so that links and
 * invitations outlive a restart and the next host can carry on.
 */
export class LobbyHost {
  readonly tables: Tables;
  readonly queue: Queue;
  readonly feed: LobbyFeed;
  readonly rematches: Rematches;
  private readonly loading = new Serial();
  private loadedAt: number | null = null;
  private unsaved = false;
  private offlineSince = new Map<string, number>();

  constructor(private readonly parts: LobbyParts) {
    const { store, cluster, presence, rooms, matches } = parts;
    const changed = (): void => {
      this.unsaved = true;
      this.feed.changed();
    };
    this.tables = new Tables(matches, rooms, parts.tableLifetimeMs, changed);
    this.queue = new Queue(parts, changed);
    this.rematches = new Rematches(parts);
    this.feed = new LobbyFeed({
      ...parts,
      tables: this.tables,
      queue: this.queue,
      live: store.live,
      hosting: () => this.hosting,
    });

    matches.on('roster', () => this.feed.matchesChanged());
    matches.on('opened', ({ matchId, userIds }) => {
      if (!this.hosting) return;
      this.tables.closeFor(matchId);
      for (const userId of userIds) {
        this.queue.leave(userId, true);
        this.tables.unseat(userId, ({ id }) => id !== matchId);
      }
    });
    presence.on('change', (userId, online) => {
      if (!this.hosting) return;
      if (!online) this.queue.leave(userId);
      this.feed.changed();
    });
    cluster.on('down', () => (this.loadedAt = null));
  }

  get hosting(): boolean {
    return this.loadedAt !== null && this.onDuty;
  }

  private get onDuty(): boolean {
    return this.parts.cluster.holds('lobby');
  }

  /** Loads the lobby if this node has just become its host. */
  async ready(): Promise<void> {
    if (!this.onDuty) throw new Outage('This node does not host the lobby');
    if (this.loadedAt !== null) return;
    await this.loading.run(async () => {
      if (this.loadedAt !== null) return;
      const { store, matches } = this.parts;
      const saved = await store.site.get<{ tables: Table[]; queue: Waiter[] }>(SAVED_AS);
      const tables: Table[] = [];
      for (const table of saved?.tables ?? []) {
        if (!(await matches.headerOf(table.id))) tables.push(table);
      }
      this.tables.open.reset(tables);
      this.queue.reset(saved?.queue ?? []);
      this.offlineSince.clear();
      this.loadedAt = performance.now();
      this.feed.matchesChanged();
    });
  }

  /** Call a few times a second. */
  async round(): Promise<void> {
    if (!this.onDuty) return;
    await this.ready();
    this.tables.expire();
    if (performance.now() - (this.loadedAt ?? Infinity) > SETTLING_MS) this.clearAbsent();
    this.queue.pair();
    await this.save();
  }

  async save(): Promise<void> {
    if (!this.unsaved || !this.hosting) return;
    this.unsaved = false;
    try {
      await this.parts.store.site.set(SAVED_AS, { tables: this.tables.open.all(), queue: this.queue.all() });
    } catch (error) {
      this.unsaved = true;
      throw error;
    }
  }

  private clearAbsent(): void {
    const { presence } = this.parts;
    for (const { player } of this.queue.all()) if (!presence.isOnline(player.id)) this.queue.leave(player.id);
    const now = performance.now();
    const seated = this.tables.open.all().flatMap(({ players }) => players);
    const absent = seated.filter(({ id, computer }) => !computer && !presence.isOnline(id));
    this.offlineSince = new Map(absent.map(({ id }) => [id, this.offlineSince.get(id) ?? now]));
    const heldMs = (table: Table): number =>
      table.listed ? LISTED_SEAT_HELD_MS : isWaitingRoom(table) ? PRIVATE_ROOM_SEAT_HELD_MS : Infinity;
    for (const [userId, since] of this.offlineSince) this.tables.unseat(userId, (table) => now - since > heldMs(table));
  }
}
