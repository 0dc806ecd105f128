import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { framesOf } from '../../../../../shared/games/chess/pgn/frames.js';
import { gameDetails, gameTitle, playerNames, type ReadGame } from '../../../../../shared/games/chess/pgn/read.js';
import type { Player } from '../../../../sdk/index.js';
import { ReviewBoard } from '../../../review/review-board.js';
import webChess from '../game.js';

/** People named in a file have no account here, and so no profile to link to. */
function playersOf({ tags }: ReadGame): Player[] {
  return playerNames(tags).map((displayName, seat) => ({
    id: String(seat),
    username: '',
    displayName,
    guest: true,
    bot: false,
    computer: null,
    rating: Number(seat === 0 ? tags.WhiteElo : tags.BlackElo) || null,
    provisional: false,
  }));
}

export function GameReview({ game }: { game: ReadGame }): ReactNode {
  const frames = useMemo(() => framesOf(game), [game]);
  const details = gameDetails(game);
  const heading = (
    <>
      <h1>{gameTitle(game)}</h1>
      <Link className="link" to="?">
        All games
      </Link>
    </>
  );
  return (
    <ReviewBoard game={webChess} players={playersOf(game)} frames={frames} heading={heading}>
      {details.length > 0 && <p>{details.join(' · ')}</p>}
    </ReviewBoard>
  );
}
