import { Suspense, type CSSProperties, type ReactNode } from 'react';
import { useWebGame } from '../games/use-web-game.js';
import { SmallBoard } from '../live-board/live-board.js';
import { useWatched } from '../live-board/use-watched.js';
import { LiveClock } from '../match/clock.js';
import { useLive } from '../stores/live.js';
import { evenly, Panel, usePage, useSizeInEm } from './paging.js';

export const MOST_BOARDS = 6;
/** The two lines of names around a board, and the gap to the next. */
const NAMES_EM = 2.7;
const GAP_EM = 0.8;
const SMALLEST_EM = 7;

export interface Tile {
  key: string;
  game: string;
  matchId: string | null;
  /** In the seat order of the first match. `userId` finds the seat in a later one. */
  sides: { userId: string | undefined; name: ReactNode; score?: string }[];
  /** Stands in for the names when there are more than two. */
  title: string;
  /** Written across the board. */
  note?: string;
}

function Mark({ game, seat }: { game: string; seat: number }): ReactNode {
  const { SeatMark } = useWebGame(game);
  return SeatMark && <SeatMark seat={seat} viewer={null} />;
}

function Board({ tile: { game, matchId, sides, title, note } }: { tile: Tile }): ReactNode {
  const watched = useWatched(matchId);
  const receivedAt = useLive(({ matches }) => (matchId ? matches[matchId]?.receivedAt : undefined));
  // Someone who is logged in on the projector has a seat's view of their own match, secrets included.
  const match = matchId && watched?.seat === null ? watched : undefined;
  const line = (seat: number): ReactNode => {
    const side = sides.find(({ userId }) => userId && userId === match?.players[seat]?.id) ?? sides[seat];
    const timed = match?.state.status === 'playing' && match.state.clocksMs && receivedAt !== undefined;
    return (
      <p>
        <Suspense>
          <Mark game={game} seat={seat} />
        </Suspense>
        {side?.name}
        {timed ? <LiveClock match={match} seat={seat} receivedAt={receivedAt} /> : <b>{side?.score}</b>}
      </p>
    );
  };
  const duel = sides.length === 2;
  return (
    <li className="wall-board">
      {duel ? line(1) : <p>{title}</p>}
      <div>
        <SmallBoard game={game} match={match} />
        {note && <span className="wall-note">{note}</span>}
      </div>
      {duel ? line(0) : <p className="muted">{sides.length === 1 ? sides[0]?.name : `${sides.length} players`}</p>}
    </li>
  );
}

/** The number of columns in which `count` boards come out largest, and that size. */
function arrange(count: number, width: number, height: number): { columns: number; side: number } {
  const ways = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const side = Math.min((width + GAP_EM) / columns, (height + GAP_EM) / rows - NAMES_EM) - GAP_EM;
    return { columns, side };
  });
  return ways.reduce((best, way) => (way.side > best.side ? way : best));
}

export function Boards({ title, tiles }: { title: ReactNode; tiles: readonly Tile[] }): ReactNode {
  const [ref, { width, height }] = useSizeInEm();
  let room = Math.max(1, Math.min(tiles.length, MOST_BOARDS));
  while (room > 1 && arrange(room, width, height).side < SMALLEST_EM) room--;
  room = evenly(tiles.length, room);
  const { columns, side } = arrange(room, width, height);
  const [shown, mark] = usePage(tiles, room);
  const layout = { '--columns': columns, '--side': `${Math.max(0, side)}em`, '--gap': `${GAP_EM}em` };
  return (
    <Panel title={title} mark={mark}>
      <div ref={ref} className="wall-room">
        <ul className="wall-boards" style={layout as CSSProperties}>
          {shown.map((tile) => (
            <Board key={tile.key} tile={tile} />
          ))}
        </ul>
      </div>
    </Panel>
  );
}
