import type { ReactNode } from 'react';
import { FAULTS, type Fault } from '../../../../../shared/games/chess/judgement.js';
import { colourOf, SIDE_NAMES, type ChessView } from '../../../../../shared/games/chess/view.js';
import type { ReviewToolsProps } from '../../web-game.js';
import { SeatMark } from '../pieces.js';
import type { Verdict } from './analysis-store.js';
import { Glyph } from './glyph.js';

/** How often each side went wrong. Each count steps through its moves. */
export function FaultCounts({
  frames,
  index,
  seek,
  verdicts,
}: ReviewToolsProps<ChessView> & { verdicts: Verdict[] }): ReactNode {
  const count = (seat: number, fault: Fault): ReactNode => {
    const places = verdicts.flatMap((verdict, at) =>
      verdict.fault === fault && frames[at]?.seat === seat ? [at] : [],
    );
    const label = `${fault.name} count for ${SIDE_NAMES[colourOf(seat)]}: ${places.length}`;
    return (
      <button
        key={fault.name}
        className="button quiet small numeric"
        aria-label={label}
        title={label}
        disabled={places.length === 0}
        onClick={() => seek(places.find((at) => at > index) ?? places[0] ?? index)}
      >
        <Glyph fault={fault} />
        {places.length}
      </button>
    );
  };
  return (
    <div className="chess-faults">
      {[0, 1].map((seat) => (
        <div key={seat}>
          <SeatMark seat={seat} />
          {FAULTS.toReversed().map((fault) => count(seat, fault))}
        </div>
      ))}
    </div>
  );
}
