import { writePgn } from '../../../shared/games/chess/pgn/write.js';
import { chess } from '../../../shared/games/chess/rules.js';
import type { ChessView } from '../../../shared/games/chess/view.js';
import { reviewMatch } from '../../../shared/match/review.js';
import type { Match } from '../../../shared/protocol/match.js';
import type { MatchFile } from '../../base/server-game.js';

export const pgnFile: MatchFile = {
  name: 'PGN',
  extension: 'pgn',
  contentType: 'application/x-chess-pgn',
  write(match, replay, url) {
    const frames = replay && match.setup.clock ? reviewMatch(chess, match, replay).frames.slice(1) : [];
    const clocksMs = frames.map(({ seat, clocksMs: clocks }) => clocks?.[seat ?? 0]);
    return writePgn(match as Match<ChessView>, url, clocksMs);
  },
};
