import type { ReactNode } from 'react';
import type { Fault } from '../../../../../shared/games/chess/judgement.js';
import { useAnalysis } from './analysis-store.js';
import { FAULT_COLOURS } from './board-marks.js';

export function Glyph({ fault }: { fault: Fault }): ReactNode {
  return (
    <span className="chess-glyph" title={fault.name} style={{ background: FAULT_COLOURS[fault.name] }}>
      {fault.glyph}
    </span>
  );
}

export function MoveMark({ index }: { index: number }): ReactNode {
  const fault = useAnalysis(({ verdicts }) => verdicts[index]?.fault);
  return fault && <Glyph fault={fault} />;
}
