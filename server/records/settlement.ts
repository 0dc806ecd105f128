import type { Game } from '../../shared/games/contract.js';
import type { Progress } from '../../shared/match/progress.js';
import { resultFor } from '../../shared/match/verdict.js';
import type { Outcome } from '../../shared/protocol/match.js';
import type { PlayerResult } from '../store/match-changes.js';
import type { Ending, MatchHeader } from '../store/match-format.js';
import type { Rating } from './players.js';
import { ratingAfter } from './ratings.js';

export interface Settlement {
  ending: Ending;
  results: PlayerResult[];
}

/** What the end of a match does to its players' records. */
export function settle(game: Game, header: MatchHeader, { outcome, abortReason, unmoved }: Progress): Settlement {
  if (!outcome) return { ending: { outcome, abortReason: abortReason ?? 'fault' }, results: [] };
  const { setup, players } = header;
  const before = header.ratings.filter((rating) => rating !== null);
  const rated = setup.rated && unmoved.length === 0 && before.length === players.length;
  const after = rated ? newRatings(before, outcome) : null;
  const scoresCount =
    game.ranking === 'score' && !game.unranked?.(setup.options) && players.every(({ computer }) => !computer);

  const results = players.flatMap(({ id, computer, guest }, seat): PlayerResult[] => {
    if (computer) return [];
    const score = outcome.scores?.[seat] ?? null;
    const highScore = scoresCount && !guest && score !== null;
    return [{ userId: id, seat, result: resultFor(outcome, seat), score, highScore, rating: after?.[seat] ?? null }];
  });
  // The change is between the rounded figures, so that what players see adds up.
  const ratingChanges = after?.map(
    ({ rating }, seat) => Math.round(rating) - Math.round(before[seat]?.rating ?? rating),
  );
  return { ending: { outcome, ratingChanges }, results };
}

function newRatings(ratings: Rating[], { ranks }: Outcome): Rating[] {
  const scoreOf = (seat: number, other: number): number =>
    (1 + Math.sign((ranks[other] ?? 0) - (ranks[seat] ?? 0))) / 2;
  return ratings.map((own, seat) =>
    ratingAfter(
      own,
      ratings.flatMap((opponent, other) => (other === seat ? [] : [{ opponent, score: scoreOf(seat, other) }])),
    ),
  );
}
