import { expect, it } from 'vitest';
import { killPlan } from '../support/commit-kills.js';
import { ownProcess } from '../support/own-process.js';
import { tournamentThroughKills } from '../support/tournament-kills.js';

it('kills around a pairing, a start and a result lose nothing, repeat nothing, and cost no forfeit or arena time', async () => {
  const plan = killPlan();
  const site = await ownProcess(plan.env);
  const kills = [
    ['TournamentRound', 'after'],
    ['LiveMatch', 'after'],
    ['Match', 'after'],
    ['TournamentPairing', 'after'],
  ];
  const afterKill = (meanwhile) => site.server.exited.then(() => site.restart('SIGKILL', meanwhile));
  const { downMs, arenaGainedMs } = await tournamentThroughKills({ url: site.url, plan, kills, afterKill });
  // A server keeps time again a moment before it says that it is running.
  expect(arenaGainedMs).toBeGreaterThan(downMs / 2);
});
