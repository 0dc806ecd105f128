import type { State } from '../../shared/protocol/match.js';
import { spectatorRoom, userRoom, type Delivery, type Rooms } from '../cluster/rooms.js';
import { matchOf, type MatchRecord } from './match-record.js';

interface Recipient {
  seat: number;
  userId: string;
  room: string;
}

/** Tells a match's players and spectators of it. Their rooms are named once, since every move looks them up. */
export class Announcer {
  private readonly people: Recipient[];
  private readonly spectators: string;

  /** `secret` says that seats see the match differently, which they never do once it has ended. */
  constructor(
    private readonly rooms: Rooms,
    private readonly record: MatchRecord,
    private readonly secret = false,
  ) {
    const { id, players } = record.header;
    this.people = players.flatMap(({ id: userId, computer }, seat) =>
      computer ? [] : [{ seat, userId, room: userRoom(userId) }],
    );
    this.spectators = spectatorRoom(id);
  }

  start(): void {
    const { rooms, record, spectators } = this;
    const watched = matchOf(record, null);
    const people = this.seated(watched.state);
    rooms.setPlaying(
      people.map(({ userId }) => userId),
      true,
    );
    for (const { seat, room } of people) rooms.push([room], 'match:started', { match: matchOf(record, seat) });
    if (rooms.mayHaveListeners(spectators)) rooms.push([spectators], 'match:started', { match: watched });
  }

  /** Gives the state that was sent, if everyone was sent the same. */
  update(delivery?: Delivery): State | undefined {
    if (this.record.header.setup.daysPerMove) return void this.slowUpdate();
    const watched = this.record.stateOf(null);
    const people = this.seated(watched);
    if (!this.secret) {
      // The players first, since a crowd of spectators takes a while.
      this.send([...people.map(({ room }) => room), this.spectators], watched, delivery);
      return watched;
    }
    for (const { seat, room } of people) this.send([room], this.record.stateOf(seat), delivery);
    if (this.rooms.mayHaveListeners(this.spectators)) this.send([this.spectators], watched, delivery);
    return undefined;
  }

  /**
   * The players of a slow match are sent it whole, since they may not hold it. They also hear of an adjourned one as
   * they did while it was live.
   */
  slowUpdate(): void {
    const { rooms, record, spectators } = this;
    const watched = record.stateOf(null);
    if (!record.header.setup.daysPerMove) this.update();
    else if (rooms.mayHaveListeners(spectators)) this.send([spectators], watched);
    for (const { seat, room } of this.seated(watched))
      rooms.push([room], 'correspondence:update', { match: matchOf(record, seat) });
  }

  /** The seats that are sent the match through their user's room. One who left hears again only at the end. */
  private seated({ status, left }: State): Recipient[] {
    return left && status === 'playing' ? this.people.filter(({ seat }) => !left.includes(seat)) : this.people;
  }

  private send(to: string[], state: State, delivery?: Delivery): void {
    this.rooms.push(to, 'match:update', { matchId: this.record.header.id, state }, delivery);
  }
}
