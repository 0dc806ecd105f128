import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { gameDetails, gameTitle, type BadGame, type ReadGame } from '../../../../../shared/games/chess/pgn/read.js';
import { Toggle } from '../../../ui/fields.js';
import type { Collection } from './use-pgn.js';

const PAGE = 100;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function Row({ game }: { game: ReadGame | BadGame }): ReactNode {
  return (
    <li>
      <span className="muted numeric">{game.number}</span>
      {'error' in game ? (
        <div className="grow">
          {gameTitle(game)}
          <p className="problem">{game.error}</p>
        </div>
      ) : (
        <div className="grow">
          <Link to={`?game=${game.number}`}>{gameTitle(game)}</Link>
          <small className="muted">
            {[...gameDetails(game), counted(Math.ceil(game.moves.length / 2), 'move')].join(' · ')}
          </small>
        </div>
      )}
    </li>
  );
}

export function GameList({ collection: { name, games, reading } }: { collection: Collection }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const [search, setSearch] = useState('');
  const [onlyBad, setOnlyBad] = useState(false);
  const bad = games.filter((game) => 'error' in game);
  const sought = search.trim().toLowerCase();
  const matching = (onlyBad && bad.length > 0 ? bad : games).filter(
    ({ tags }) => !sought || Object.values(tags).some((value) => value.toLowerCase().includes(sought)),
  );
  return (
    <section className="card stack pgn-games">
      <div>
        <h2>{name}</h2>
        <p className="muted" role="status" aria-busy={reading}>
          {counted(games.length, 'game')}
          {reading && ' so far'}
          {bad.length > 0 && `, of which ${bad.length.toLocaleString('en')} cannot be opened`}
        </p>
      </div>
      {(games.length > 10 || search) && (
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find by player, event or year"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {bad.length > 0 && bad.length < games.length && (
        <Toggle label="Show only the games that cannot be opened" checked={onlyBad} onChange={setOnlyBad} />
      )}
      <ol className="rows">
        {matching.slice(0, shown).map((game) => (
          <Row key={game.number} game={game} />
        ))}
      </ol>
      {matching.length === 0 && <p className="empty">No game matches.</p>}
      {matching.length > shown && (
        <button className="button" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </section>
  );
}
