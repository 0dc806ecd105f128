import { expect } from 'vitest';
import { guest, signUp } from './players.js';
import { auditMatches, organise, pairingsOf, playsAtRandom } from './tournaments.js';

/**
 * Plays a Swiss beside a running arena, with a server killed at each of `kills`: a table, and whether just before or
 * after the commit that writes to it. `afterKill` waits for the death, and revives the server.
 */
export async function tournamentThroughKills({ urls, plan, kills, afterKill }) {
  const organiser = await signUp(urls[0]);
  const players = await Promise.all(Array.from({ length: 6 }, (_, index) => guest(urls[index % urls.length])));
  players.forEach(playsAtRandom);
  const arena = await organise(organiser, { format: 'arena' });
  const { endsAt } = (await arena.start()).tournament;
  // Far less time to turn up than any restart takes.
  const swiss = await (await organise(organiser, { rounds: 3, nextRoundSec: 0, noShowSec: 0.1 })).enter(...players);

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

  const ended = await swiss.until(({ status }) => status === 'finished');
  expect(pairingsOf(ended).map(({ matchIds }) => matchIds.length)).toEqual(Array(9).fill(1));
  await auditMatches(ended, players);
  return { downMs, arenaGainedMs: Date.parse((await arena.get()).endsAt) - Date.parse(endsAt) };
}
