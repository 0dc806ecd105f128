import { expect, it } from 'vitest';
import { ratingAfter } from '../../server/records/ratings.js';
import { readData } from './data.js';

it("reproduces the worked example of Glickman's Glicko-2 paper", () => {
  const { player, games, published, tolerance } = JSON.parse(readData('glicko2.json'));
  const ratingOf = ({ rating, rd }) => ({ rating, deviation: rd, volatility: player.volatility });
  const after = ratingAfter(
    ratingOf(player),
    games.map((game) => ({ opponent: ratingOf(game), score: game.score })),
  );
  expect(Math.abs(after.rating - published.rating)).toBeLessThanOrEqual(tolerance.rating);
  expect(Math.abs(after.deviation - published.rd)).toBeLessThanOrEqual(tolerance.rd);
  expect(Math.abs(after.volatility - published.volatility)).toBeLessThanOrEqual(tolerance.volatility);
});
