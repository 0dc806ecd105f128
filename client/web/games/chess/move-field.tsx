import { CornerDownLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ChessAction, ChessView } from '../../../../shared/games/chess/view.js';
import type { BoardProps } from '../web-game.js';

export function MoveField({ playing, act }: BoardProps<ChessView, ChessAction>): ReactNode {
  const [text, setText] = useState('');
  if (!playing) return null;

  const submit = async (): Promise<void> => {
    const move = text.trim();
    if (!move) return;
    setText('');
    // A refused move comes back to be mended, unless the next one is already being typed.
    if (!(await act({ move })).ok) setText((typed) => typed || move);
  };

  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <input
        aria-label="Type a move"
        placeholder="Type a move: e4, Nf3, O-O"
        value={text}
        onChange={(event) => setText(event.target.value)}
        maxLength={40}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <button className="button icon" aria-label="Play move" title="Play move">
        <CornerDownLeft />
      </button>
    </form>
  );
}
