import { findGame } from '../../shared/games/catalogue.js';
import type { Game } from '../../shared/games/contract.js';
import { resolveSetup } from '../../shared/games/setups.js';
import type { Person } from '../../shared/protocol/accounts.js';
import { OK, refuse, type Reply } from '../../shared/protocol/errors.js';
import type { QueueEntry, Table } from '../../shared/protocol/lobby.js';
import type { Level, Player } from '../../shared/protocol/match.js';
import type { Setup, SetupRequest } from '../../shared/protocol/setup.js';
import type { ReplyOf, RequestOf } from '../../shared/protocol/socket.js';
import type { CommandRequest } from '../matches/commands.js';
import type { Matches } from '../matches/matches.js';
import { humanPlayer } from '../../shared/match/players.js';
import { currentRating } from '../records/ratings.js';
import { SerialByKey } from '../base/serial.js';
import type { Store } from '../store/store.js';
import { personOf } from '../store/user-store.js';
import type { LobbyHost } from './lobby-host.js';
import { isSeated, isWaitingRoom, peopleAt } from './table-index.js';
import { NO_SUCH_TABLE, TABLE_FULL } from './tables.js';

const ALREADY_PLAYING = refuse('already-playing', 'You are in a match. Finish it before starting another.');

type TableReply = Reply<{ table: Table }>;

/** The lobby's requests: checks who may ask, then hands over to the tables or the queue. Any node may call it. */
export class LobbyRequests {
  private readonly byUser = new SerialByKey();

  constructor(
    private readonly lobby: LobbyHost,
    private readonly store: Store,
    private readonly matches: Matches,
    private readonly tablesPerUser: number,
  ) {}

  async watch(): Promise<ReplyOf<'lobby:watch'>> {
    await this.lobby.ready();
    return { ok: true, lobby: await this.lobby.feed.current() };
  }

  /** What a socket is told on connecting. */
  async standing(userId: string): Promise<{ tables: Table[]; entry: QueueEntry | null }> {
    await this.lobby.ready();
    return { tables: this.lobby.tables.open.of(userId), entry: this.lobby.queue.entryOf(userId) };
  }

  async peopleAtTables(): Promise<string[]> {
    await this.lobby.ready();
    return this.lobby.tables.open.all().flatMap(peopleAt);
  }

  create(
    person: Person,
    { setup: wanted, invite, listed = false, seat }: RequestOf<'table:create'>,
  ): Promise<TableReply> {
    return this.inOrder(person.id, async () => {
      const resolved = resolveSetup(wanted);
      if (!resolved.ok) return resolved;
      const { game, setup } = resolved;
      if (seat !== undefined && setup.rated)
        return refuse('invalid-request', 'A rated match needs seats drawn at random.');
      if (seat !== undefined && seat >= game.seats.max)
        return refuse('invalid-request', `Seats run from 0 to ${game.seats.max - 1}.`);
      const invited = invite === undefined ? null : await this.invitee(person, invite, setup);
      if (invited && !invited.ok) return invited;
      const admitted = await this.admit(person, setup, game);
      if (!admitted.ok) return admitted;
      if (
        this.lobby.tables.open.of(person.id).filter((table) => isSeated(table, person.id)).length >= this.tablesPerUser
      ) {
        return refuse('rate-limited', `You can wait at ${this.tablesPerUser} tables at once. Leave one first.`);
      }
      const terms = {
        setup,
        seats: game.seats,
        hostSeat: seat ?? null,
        listed: listed && !invited,
        invited: invited ? [invited.person] : [],
      };
      return { ok: true, table: this.lobby.tables.create(admitted.player, terms) };
    });
  }

  /** A table that has started is rebuilt from its match, so that a link never goes stale. */
  async get(tableId: string): Promise<TableReply> {
    await this.lobby.ready();
    const open = this.lobby.tables.open.get(tableId);
    if (open) return { ok: true, table: open };
    const started = await this.matches.snapshot(tableId, null);
    const game = started.ok && findGame(started.match.setup.game);
    if (!started.ok || !game) return NO_SUCH_TABLE;
    const { id, setup, players, startedAt } = started.match;
    const closed = {
      hostSeat: null,
      listed: false,
      invited: [],
      reserved: false,
      createdAt: startedAt,
      expiresAt: startedAt,
    };
    return { ok: true, table: { id, setup, players, matchId: id, status: 'started', seats: game.seats, ...closed } };
  }

  join(person: Person, tableId: string): Promise<TableReply> {
    return this.inOrder(person.id, async () => {
      const found = await this.get(tableId);
      if (!found.ok || isSeated(found.table, person.id)) return found;
      const game = findGame(found.table.setup.game);
      if (found.table.matchId || !game) return TABLE_FULL;
      const admitted = await this.admit(person, found.table.setup, game);
      return admitted.ok ? this.atTable(tableId, (table) => this.lobby.tables.join(table, admitted.player)) : admitted;
    });
  }

  leave(userId: string, tableId: string): Promise<Reply> {
    return this.inOrder(userId, () => {
      const table = this.lobby.tables.open.get(tableId);
      return table ? this.lobby.tables.leave(table, userId) : NO_SUCH_TABLE;
    });
  }

  invite(person: Person, tableId: string, username: string): Promise<TableReply> {
    return this.inOrder(person.id, () =>
      this.atTable(tableId, async ({ setup }) => {
        const invited = await this.invitee(person, username, setup);
        return invited.ok
          ? this.atTable(tableId, (table) => this.lobby.tables.invite(table, person.id, invited.person))
          : invited;
      }),
    );
  }

  addComputer(userId: string, tableId: string, level: Level): Promise<TableReply> {
    return this.inOrder(userId, () =>
      this.atTable(tableId, (table) => this.lobby.tables.addComputer(table, userId, level)),
    );
  }

  removeComputer(userId: string, tableId: string): Promise<TableReply> {
    return this.inOrder(userId, () =>
      this.atTable(tableId, (table) => this.lobby.tables.removeComputer(table, userId)),
    );
  }

  start(userId: string, tableId: string): Promise<TableReply> {
    return this.inOrder(userId, async () => {
      const table = this.lobby.tables.open.get(tableId);
      if (table) return this.lobby.tables.start(table, userId);
      // Two players may press Start together. The later one has what they asked for.
      const found = await this.get(tableId);
      return found.ok && isSeated(found.table, userId) ? found : NO_SUCH_TABLE;
    });
  }

  joinQueue(person: Person, wanted: SetupRequest): Promise<ReplyOf<'queue:join'>> {
    return this.inOrder(person.id, async () => {
      const resolved = resolveSetup({ ...wanted, clock: wanted.clock ?? findGame(wanted.game)?.about.defaultClock });
      if (!resolved.ok) return resolved;
      const { game, setup } = resolved;
      const admitted = await this.admit(person, setup, game);
      if (!admitted.ok) return admitted;
      const { tables, queue } = this.lobby;
      const same = (table: Table): boolean => JSON.stringify(table.setup) === JSON.stringify(setup);
      tables.unseat(person.id, (table) => isPublicRoom(table) && !same(table));
      if (!isWaitingRoom(game)) {
        queue.join(admitted.player, setup);
        return OK;
      }
      queue.leave(person.id);
      const rooms = tables.open.all().filter((table) => isPublicRoom(table) && same(table));
      const room = rooms.find((table) => isSeated(table, person.id)) ?? rooms.find((table) => tables.canJoin(table));
      if (room) return tables.join(room, admitted.player);
      return {
        ok: true,
        table: tables.create(admitted.player, { setup, seats: game.seats, hostSeat: null, listed: true, invited: [] }),
      };
    });
  }

  leaveQueue(userId: string): Promise<Reply> {
    return this.inOrder(userId, () => {
      this.lobby.queue.leave(userId);
      this.lobby.tables.unseat(userId, isPublicRoom);
      return OK;
    });
  }

  /** For someone who is banned or deleted. */
  remove(userId: string): Promise<Reply> {
    return this.inOrder(userId, () => {
      this.lobby.queue.leave(userId);
      for (const table of this.lobby.tables.open.of(userId)) this.lobby.tables.leave(table, userId);
      return OK;
    });
  }

  async commandEnded(request: CommandRequest): Promise<ReplyOf<'match:command'>> {
    await this.lobby.ready();
    return this.lobby.rematches.command(request);
  }

  /** One user's requests run in the order they were sent. */
  private inOrder<T>(userId: string, work: () => T | Promise<T>): Promise<T> {
    return this.byUser.run(userId, async () => {
      await this.lobby.ready();
      return work();
    });
  }

  private async atTable(
    tableId: string,
    work: (table: Table) => TableReply | Promise<TableReply>,
  ): Promise<TableReply> {
    const table = this.lobby.tables.open.get(tableId);
    if (table) return work(table);
    return (await this.get(tableId)).ok ? TABLE_FULL : NO_SUCH_TABLE;
  }

  private async admit(person: Person, setup: Setup, game: Game): Promise<Reply<{ player: Player }>> {
    if (setup.rated && person.guest)
      return refuse('forbidden', 'Guests play casual matches. Sign up to play rated ones.');
    const player = humanPlayer(person, await currentRating(this.store.records, person, game));
    return (await this.matches.currentOf(person.id)) ? ALREADY_PLAYING : { ok: true, player };
  }

  private async invitee(host: Person, username: string, setup: Setup): Promise<Reply<{ person: Person }>> {
    const user = await this.store.users.byName(username);
    if (!user || user.deletedAt || user.banned) return refuse('not-found', `There is no player called "${username}".`);
    if (user.id === host.id) return refuse('invalid-request', 'You cannot invite yourself.');
    if (setup.rated && user.guest)
      return refuse('forbidden', `${user.displayName} is a guest, so the match must be casual.`);
    const blocked = (await this.store.users.blockersOf(host.id)).includes(user.id);
    return blocked
      ? refuse('forbidden', `${user.displayName} is not taking invitations from you.`)
      : { ok: true, person: personOf(user) };
  }
}

const isPublicRoom = (table: Table): boolean => table.listed && isWaitingRoom(table);
