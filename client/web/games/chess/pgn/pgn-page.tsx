import './pgn.css';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTitle } from '../../../ui/use-title.js';
import { GameList } from './game-list.js';
import { GameReview } from './game-review.js';
import { usePgn } from './use-pgn.js';

export default function PgnPage(): ReactNode {
  useTitle('Open a PGN');
  const { collection, problem, open } = usePgn();
  const [text, setText] = useState('');
  const [query, setQuery] = useSearchParams();
  const chosen = collection?.games[Number(query.get('game')) - 1];
  if (chosen && !('error' in chosen)) return <GameReview key={chosen.number} game={chosen} />;

  const read = async (name: string, source: Blob): Promise<void> => {
    // After a reload, the address still names a game of a file that is gone.
    if (query.has('game')) setQuery({}, { replace: true });
    const [first, second] = await open(name, source);
    if (first && !second && !('error' in first)) setQuery({ game: '1' });
  };

  return (
    <div className="page medium">
      <div>
        <h1>Open a PGN</h1>
        <p className="muted">Step through any chess game and analyse it. The file stays on this device.</p>
      </div>
      <div className="card pgn-sources">
        <div className="pgn-drop">
          <FileUp className="emblem" />
          <strong>Choose a file, or drop one here</strong>
          <small className="muted">One game or many, up to 20 MB</small>
          <input
            type="file"
            aria-label="PGN file"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) void read(file.name, file);
              target.value = '';
            }}
          />
        </div>
        <form
          className="field"
          onSubmit={(event) => {
            event.preventDefault();
            void read('The text', new Blob([text]));
          }}
        >
          <label htmlFor="pgn-text">PGN text</label>
          <textarea
            id="pgn-text"
            rows={5}
            required
            spellCheck={false}
            placeholder="1. e4 e5 2. Nf3 Nc6 3. Bb5"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <button className="button primary">Open</button>
        </form>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {collection && <GameList collection={collection} />}
    </div>
  );
}
