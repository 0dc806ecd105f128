import { Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SnakeView } from '../../../../shared/games/snake/view.js';
import { COLOURS } from './colours.js';

/** The number is the one that the move list uses. */
export function SeatMark({ seat, viewer }: { seat: number; viewer: number | null }): ReactNode {
  return (
    <span className="snake-mark numeric" style={{ background: seat === viewer ? COLOURS.own : COLOURS.other }}>
      {seat + 1}
    </span>
  );
}

export function SeatDetail({ view, seat }: { view: SnakeView; seat: number }): ReactNode {
  const snake = view.snakes[seat];
  if (!snake) return null;
  return (
    <span className="snake-score numeric" data-alive={snake.alive}>
      {!snake.alive && <Skull size={14} role="img" aria-label="Dead" />}
      {snake.score.toLocaleString('en')}
    </span>
  );
}
