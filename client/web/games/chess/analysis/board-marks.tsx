import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Color } from 'chessops/types';
import type { ReactNode } from 'react';
import type { Evaluation, Fault } from '../../../../../shared/games/chess/judgement.js';
import { squaresOf } from '../use-ground.js';
import type { Verdict } from './analysis-store.js';

/** Each carries white text. */
export const FAULT_COLOURS: Record<Fault['name'], string> = {
  Blunder: '#c5302a',
  Mistake: '#a85d00',
  Inaccuracy: '#2a6fb0',
};

/** An arrow for the best move, and a badge on a piece that should not have gone where it is. */
export function shapesFor({ evaluation: { bestMove }, fault }: Verdict, lastMove: string | null): DrawShape[] {
  const shapes: DrawShape[] = [];
  if (bestMove) shapes.push({ orig: squaresOf(bestMove)[0], dest: squaresOf(bestMove)[1], brush: 'blue' });
  if (fault && lastMove) {
    shapes.push({ orig: squaresOf(lastMove)[1], label: { text: fault.glyph, fill: FAULT_COLOURS[fault.name] } });
  }
  return shapes;
}

export function EvaluationBar({ evaluation, orientation }: { evaluation?: Evaluation; orientation: Color }): ReactNode {
  return (
    <div
      className={`chess-bar ${orientation}`}
      role="img"
      aria-label={`Evaluation: ${evaluation?.label ?? 'not yet known'}`}
    >
      <div style={{ height: `${50 + 50 * (evaluation?.chances ?? 0)}%` }} />
    </div>
  );
}
