import { centipawns, type Finding } from './uci.js';
import { seatToMove, type ChessView } from './view.js';

/** The engine's opinion of one position, from White's side. */
export interface Evaluation {
  /** White's winning chances, from -1 to 1. */
  chances: number;
  /** "+0.4", "#-3", or "#" once it is mate. */
  label: string;
  /** In UCI. */
  bestMove: string | null;
}

export interface Fault {
  name: 'Blunder' | 'Mistake' | 'Inaccuracy';
  glyph: string;
  /** The least drop in winning chances that earns the name. */
  loss: number;
}

/** Worst first. These thresholds and the curve below are the ones that lichess uses. */
export const FAULTS: readonly Fault[] = [
  { name: 'Blunder', glyph: '??', loss: 0.3 },
  { name: 'Mistake', glyph: '?', loss: 0.2 },
  { name: 'Inaccuracy', glyph: '?!', loss: 0.1 },
];

export function evaluationOf(fen: string, { move, score }: Finding): Evaluation {
  const sign = seatToMove(fen) === 0 ? 1 : -1;
  const cp = centipawns(score) * sign;
  const pawns = Math.round(cp / 10) / 10;
  const label = 'mate' in score ? `#${score.mate * sign || ''}` : `${pawns > 0 ? '+' : ''}${pawns.toFixed(1)}`;
  return { chances: 2 / (1 + Math.exp(-0.00368208 * cp)) - 1, label, bestMove: move };
}

/** What was wrong with the move that led to `view`. The engine's own choice is never at fault. */
export function faultOf(view: ChessView, before: Evaluation, after: Evaluation): Fault | null {
  if (view.lastMove === null || view.lastMove === before.bestMove) return null;
  const loss = (before.chances - after.chances) * (seatToMove(view.fen) === 1 ? 1 : -1);
  return FAULTS.find((fault) => loss >= fault.loss) ?? null;
}
