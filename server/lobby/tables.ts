import type { Person } from '../../shared/protocol/accounts.js';
import { OK, refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Table } from '../../shared/protocol/lobby.js';
import type { Level, Player } from '../../shared/protocol/match.js';
import { newId } from '../base/ids.js';
import { computerPlayer } from '../../shared/match/players.js';
import { userRoom, type Rooms } from '../cluster/rooms.js';
import type { Matches } from '../matches/matches.js';
import { drawSeats } from './seating.js';
import { usualPolicy } from '../../shared/match/policy.js';
import { isFull, isSeated, isWaitingRoom, peopleAt, TableIndex } from './table-index.js';

export const NO_SUCH_TABLE = refuse('not-found', 'That table is no longer open.');
export const TABLE_FULL = refuse('table-full', 'That table is full.');
const NOT_SEATED = refuse('forbidden', 'Only someone seated at the table can do that.');
const MAX_INVITED = 16;

type TableReply = Reply<{ table: Table }>;
export type NewTable = Pick<Table, 'setup' | 'seats' | 'hostSeat' | 'listed' | 'invited'>;

/** Tables from opening to closing. Every change is made without waiting, so two people cannot take one seat. */
export class Tables {
  readonly open = new TableIndex();
  /** Tables whose seats are fixed, because their match has been asked for. */
  private readonly launching = new Set<string>();

  constructor(
    private readonly matches: Matches,
    private readonly rooms: Rooms,
    private readonly lifetimeMs: number,
    private readonly onChange: () => void,
  ) {}

  create(host: Player, terms: NewTable): Table {
    const now = Date.now();
    return this.save({
      id: newId(),
      ...terms,
      players: [host],
      matchId: null,
      status: 'open',
      reserved: terms.invited.length > 0,
      createdAt: new Date(now).toISOString(),
      expiresAt: new Date(now + this.lifetimeMs).toISOString(),
    });
  }

  canJoin(table: Table): boolean {
    return !isFull(table) && !this.launching.has(table.id);
  }

  async join(table: Table, player: Player): Promise<TableReply> {
    if (isSeated(table, player.id)) return { ok: true, table };
    if (table.reserved && !table.invited.some(({ id }) => id === player.id)) {
      return refuse('forbidden', 'That table is kept for someone who was invited by name.');
    }
    return this.seat(table, player);
  }

  async addComputer(table: Table, userId: string, level: Level): Promise<TableReply> {
    if (!isSeated(table, userId)) return NOT_SEATED;
    if (table.setup.rated) return refuse('forbidden', 'A match against the computer cannot be rated.');
    return this.seat(table, computerPlayer(level));
  }

  removeComputer(table: Table, userId: string): TableReply {
    if (!isSeated(table, userId)) return NOT_SEATED;
    const index = table.players.findLastIndex(({ computer }) => computer);
    if (index < 0 || this.launching.has(table.id)) return refuse('not-found', 'There is no computer to remove.');
    return { ok: true, table: this.save({ ...table, players: table.players.toSpliced(index, 1) }) };
  }

  invite(table: Table, userId: string, guest: Person): TableReply {
    if (!isSeated(table, userId)) return NOT_SEATED;
    if (peopleAt(table).includes(guest.id)) return { ok: true, table };
    if (!this.canJoin(table)) return TABLE_FULL;
    if (table.invited.length >= MAX_INVITED)
      return refuse('rate-limited', `A table can have ${MAX_INVITED} invitations out.`);
    return { ok: true, table: this.save({ ...table, invited: [...table.invited, guest] }) };
  }

  async start(table: Table, userId: string): Promise<TableReply> {
    if (!isSeated(table, userId)) return NOT_SEATED;
    if (this.launching.has(table.id)) return { ok: true, table };
    if (table.players.length < table.seats.min)
      return refuse('invalid-request', 'The table needs more players to start.');
    return this.launch(table);
  }

  leave(table: Table, userId: string): Reply {
    if (!peopleAt(table).includes(userId)) return NOT_SEATED;
    if (this.launching.has(table.id)) return refuse('already-playing', 'The match is already starting.');
    const players = table.players.filter(({ id }) => id !== userId);
    const invited = table.invited.filter(({ id }) => id !== userId);
    if (players.every(({ computer }) => computer)) this.save({ ...table, status: 'withdrawn' });
    else if (table.reserved && invited.length === 0 && !isWaitingRoom(table))
      this.save({ ...table, status: 'declined' });
    else this.save({ ...table, players, invited, hostSeat: players[0] === table.players[0] ? table.hostSeat : null });
    return OK;
  }

  /** Gets a user up from every table they sit at. Invitations to them stand. */
  unseat(userId: string, where: (table: Table) => boolean = () => true): void {
    for (const table of this.open.of(userId)) if (isSeated(table, userId) && where(table)) this.leave(table, userId);
  }

  /** Closes the table of a match that has begun, unless its own request is about to. */
  closeFor(matchId: string): void {
    const table = this.open.get(matchId);
    if (table && !this.launching.has(matchId)) this.save({ ...table, status: 'started', matchId });
  }

  expire(): void {
    const now = new Date().toISOString();
    for (const table of this.open.all()) {
      if (table.expiresAt <= now && !this.launching.has(table.id)) this.save({ ...table, status: 'expired' });
    }
  }

  private async seat(table: Table, player: Player): Promise<TableReply> {
    if (!this.canJoin(table)) return TABLE_FULL;
    const next = {
      ...table,
      players: [...table.players, player],
      invited: table.invited.filter(({ id }) => id !== player.id),
      expiresAt: new Date(Date.now() + this.lifetimeMs).toISOString(),
    };
    return isFull(next) && !isWaitingRoom(next) ? this.launch(next) : { ok: true, table: this.save(next) };
  }

  /** The match takes the table's id, so a table starts one at most. If it does not start, the table is left as it was. */
  private async launch(table: Table): Promise<TableReply> {
    const { id, setup } = table;
    this.launching.add(id);
    try {
      const players = drawSeats(table.players, table.hostSeat);
      const started = await this.matches.start({
        id,
        setup,
        players,
        origin: { type: 'table' },
        policy: usualPolicy(setup),
      });
      if (!started.ok) return started;
      const closed = this.save({ ...table, status: 'started', matchId: id });
      const seated = started.header.players.map((player) => player.id);
      return players.every((player) => seated.includes(player.id)) ? { ok: true, table: closed } : TABLE_FULL;
    } finally {
      this.launching.delete(table.id);
    }
  }

  /** Also tells those whom the table has just stopped concerning. */
  private save(table: Table): Table {
    const audience = [...peopleAt(table), ...peopleAt(this.open.get(table.id) ?? table)];
    this.open.put(table);
    this.rooms.push(audience.map(userRoom), 'table:update', { table });
    this.onChange();
    return table;
  }
}
