import { INITIAL_FEN } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { isNormal } from 'chessops/types';
import type { Frame } from '../../../match/review.js';
import { positionOf } from '../fen.js';
import { snapshotOf } from '../snapshot.js';
import { uciOf } from '../state.js';
import { seatToMove, type ChessView } from '../view.js';
import { pass, readComment, type ReadGame } from './read.js';

export type AnnotatedFrame = Frame<ChessView> & { comment?: string };

/** A game from a file, as the review board takes it. Times come from %clk, %emt and the TimeControl tag. */
export function framesOf({ tags, startFen, moves, comments }: ReadGame): AnnotatedFrame[] {
  const position = positionOf(startFen);
  const viewAfter = (count: number, lastMove: string | null): ChessView => ({
    fen: snapshotOf(position).fen,
    moves: moves.slice(0, count),
    check: position.isCheck(),
    lastMove,
    ...(startFen !== INITIAL_FEN && { startFen }),
  });
  const times = comments.map(readComment);
  const first = seatToMove(startFen);
  const [, initialSec, incrementSec = 0] = /^(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?$/.exec(tags.TimeControl ?? '') ?? [];
  const initialMs = initialSec ? Number(initialSec) * 1000 : (times[0]?.clockMs ?? 0);
  let clocksMs = times.some(({ clockMs }) => clockMs !== null) ? [initialMs, initialMs] : null;
  let atMs = 0;
  const frames: AnnotatedFrame[] = [{ view: viewAfter(0, null), seat: null, move: null, atMs, spentMs: 0, clocksMs }];

  moves.forEach((san, index) => {
    const move = parseSan(position, san);
    const lastMove = move && isNormal(move) ? uciOf(position, move) : null;
    if (move) position.play(move);
    else pass(position);
    const seat = (first + index) % 2;
    const { text: comment, clockMs = null, spentMs: statedMs = null } = times[index] ?? {};
    // Servers start the clocks after each side's first move, which earns no increment.
    const availableMs = (clocksMs?.[seat] ?? 0) + (index < 2 ? 0 : Number(incrementSec) * 1000);
    const spentMs = statedMs ?? (clockMs === null ? 0 : Math.max(0, availableMs - clockMs));
    if (clocksMs && clockMs !== null) clocksMs = clocksMs.with(seat, clockMs);
    atMs += spentMs;
    frames.push({ view: viewAfter(index + 1, lastMove), seat, move: san, atMs, spentMs, clocksMs, comment });
  });
  return frames;
}
