import { spectatorRoom, userRoom, type Delivery, type Rooms } from '../rooms.js';
import { matchOf, stateOf, type MatchRecord } from './match-record.js';

/** The seats that are sent a match through their user's room. One who left hears again only at the end. */
function seatedPeople({ header, progress }: MatchRecord): { seat: number; userId: string }[] {
  const people: { seat: number; userId: string }[] = [];
  header.players.forEach(({ id, computer }, seat) => {
    if (!computer && (progress.status !== 'playing' || !progress.left.includes(seat)))
      people.push({ seat, userId: id });
  });
  return people;
}

export function announceStart(rooms: Rooms, record: MatchRecord): void {
  const people = seatedPeople(record);
  rooms.setPlaying(
    people.map(({ userId }) => userId),
    true,
  );
  for (const { seat, userId } of people)
    rooms.push([userRoom(userId)], 'match:started', { match: matchOf(record, seat) });
  const spectators = spectatorRoom(record.header.id);
  if (rooms.mayHaveListeners(spectators)) rooms.push([spectators], 'match:started', { match: matchOf(record, null) });
}

export function announceUpdate(rooms: Rooms, record: MatchRecord, delivery?: Delivery): void {
  const matchId = record.header.id;
  const people = seatedPeople(record);
  const spectators = spectatorRoom(matchId);
  const send = (to: string[], seat: number | null): void =>
    rooms.push(to, 'match:update', { matchId, state: stateOf(record, seat) }, delivery);

  if (record.terms.game.information === 'open')
    return send([spectators, ...people.map(({ userId }) => userRoom(userId))], null);
  for (const { seat, userId } of people) send([userRoom(userId)], seat);
  if (rooms.mayHaveListeners(spectators)) send([spectators], null);
}
