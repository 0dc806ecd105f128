import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { annotated } from '../../../../../shared/analysis/edits.js';
import { marksOf, withMarks } from '../../../../../shared/analysis/notes.js';
import { ROOT } from '../../../../../shared/analysis/tree.js';
import type { ChessView } from '../../../../../shared/games/chess/view.js';
import type { PanelProps } from '../../../analysis/analysis.js';
import { useKeys } from '../../../analysis/use-keys.js';
import { Problem } from '../../../ui/page-states.js';
import { BRUSHES, shapeOf } from './marks.js';

function nameOf(mark: string): string {
  const shape = shapeOf(mark);
  return shape ? `${shape.brush} ${shape.orig}${shape.dest ? `–${shape.dest}` : ''}` : mark;
}

/** Arrows and circles for a keyboard or a finger, which have no right button to drag with. */
export function MarksField({ analysis }: PanelProps<ChessView>): ReactNode {
  const marks = marksOf(analysis.tree[analysis.at] ?? ROOT);
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [colour, setColour] = useState('G');
  const [refused, setRefused] = useState(false);
  useKeys({ a: () => field.current?.focus() });
  const set = (changed: string[]): void =>
    void analysis.change(annotated(analysis, (step) => withMarks(step, changed)));
  const draw = (): void => {
    const mark = colour + text.toLowerCase().replace(/[^a-z\d]/g, '');
    setRefused(!shapeOf(mark));
    if (!shapeOf(mark)) return;
    const others = marks.filter((other) => other.slice(1) !== mark.slice(1));
    set(marks.includes(mark) ? others : [...others, mark]);
    setText('');
  };

  return (
    <>
      <form
        className="row chess-marks"
        onSubmit={(event) => {
          event.preventDefault();
          draw();
        }}
      >
        <input
          ref={field}
          aria-label="Arrow or circle"
          placeholder="Arrow: e2e4"
          value={text}
          onChange={({ target }) => setText(target.value)}
          maxLength={10}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
        />
        <select aria-label="Colour" value={colour} onChange={({ target }) => setColour(target.value)}>
          {Object.entries(BRUSHES).map(([letter, brush]) => (
            <option key={letter} value={letter}>
              {brush}
            </option>
          ))}
        </select>
        <button className="button small">Draw</button>
      </form>
      <Problem>{refused && 'Name two squares for an arrow, such as e2e4, or one for a circle.'}</Problem>
      {marks.length > 0 && (
        <div className="row wrap">
          {[...new Set(marks)].map((mark) => (
            <button
              key={mark}
              className="button small"
              aria-label={`Remove ${nameOf(mark)}`}
              onClick={() => set(marks.filter((other) => other !== mark))}
            >
              {nameOf(mark)} <X />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
