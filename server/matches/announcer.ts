import { spectatorRoom, userRoom, type Delivery, type Rooms } from '../rooms.js';
import { matchOf, stateOf, type MatchRecord } from './match-record.js';

interface Listener {
  seat: number;
  userId: string;
  room: string;
}

/** Tells a match's players and spectators of it. Their rooms are named once, since every move looks them up. */
export class Announcer {
  private readonly people: Listener[];
  private readonly spectators: string;

  constructor(
    private readonly rooms: Rooms,
    private readonly record: MatchRecord,
  ) {
    const { id, players } = record.header;
    this.people = players.flatMap(({ id: userId, computer }, seat) =>
      computer ? [] : [{ seat, userId, room: userRoom(userId) }],
    );
    this.spectators = spectatorRoom(id);
  }

  start(): void {
    const { rooms, record, spectators } = this;
    const people = this.seated();
    rooms.setPlaying(
      people.map(({ userId }) => userId),
      true,
    );
    for (const { seat, room } of people) rooms.push([room], 'match:started', { match: matchOf(record, seat) });
    if (rooms.mayHaveListeners(spectators)) rooms.push([spectators], 'match:started', { match: matchOf(record, null) });
  }

  update(delivery?: Delivery): void {
    const people = this.seated();
    if (this.record.terms.game.information === 'open')
      return this.send([this.spectators, ...people.map(({ room }) => room)], null, delivery);
    for (const { seat, room } of people) this.send([room], seat, delivery);
    if (this.rooms.mayHaveListeners(this.spectators)) this.send([this.spectators], null, delivery);
  }

  /** The seats that are sent the match through their user's room. One who left hears again only at the end. */
  private seated(): Listener[] {
    const { status, left } = this.record.progress;
    return this.people.filter(({ seat }) => status !== 'playing' || !left.includes(seat));
  }

  private send(to: string[], seat: number | null, delivery?: Delivery): void {
    const { record } = this;
    this.rooms.push(to, 'match:update', { matchId: record.header.id, state: stateOf(record, seat) }, delivery);
  }
}
