import { expect } from 'vitest';
import { signUp } from './players.js';
import { auditMatches, guests, organise, pairingsOf, playsAtRandom } from './tournaments.js';

/**
 * Plays a Swiss beside a running arena, with a server killed at each of `kills`: a table, and whether just before or
 * after the commit that writes to it. `afterKill` waits for the death, and may revive the server.
 */
export async function tournamentThroughKills({ url, plan, kills, afterKill }) {
  const organiser = await signUp(url);
  const players = await guests(url, 4);
  players.forEach(playsAtRandom);
  const arena = await organise(organiser, { format: 'arena' });
  const { endsAt } = (await arena.start()).tournament;
  // Far less time to turn up than any restart takes.
  const swiss = await (await organise(organiser, { rounds: 2, nextRoundSec: 0, noShowSec: 0.1 })).enter(...players);

  plan.arm(...kills[0]);
  await swiss.change({ startsAt: new Date(Date.now() + 300).toISOString() }).catch(() => undefined);
  let downMs = 0;
  for (const next of [...kills.slice(1), null]) {
    let diedAt;
    await afterKill(() => {
      diedAt = Date.now();
      if (next) plan.arm(...next);
    });
    downMs += Date.now() - diedAt;
  }

  // Until the duty has passed on, nobody answers for a tournament.
  await expect.poll(() => swiss.get()).toBeDefined();
  const ended = await swiss.until(({ status }) => status === 'finished');
  expect(pairingsOf(ended).map(({ matchIds }) => matchIds.length)).toEqual(Array(4).fill(1));
  await auditMatches(ended, players);
  return { downMs, arenaGainedMs: Date.parse((await arena.get()).endsAt) - Date.parse(endsAt) };
}
