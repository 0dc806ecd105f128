import { expect, it } from 'vitest';
import { killPlan } from '../support/commit-kills.js';
import { tournamentThroughKills } from '../support/tournament-kills.js';
import { startNodes, useServices } from './nodes.js';

const services = useServices();

it('another node takes over a tournament whose director dies on pairing a round', async () => {
  const plan = killPlan();
  const site = await startNodes(services, plan.env, 2);
  const afterKill = async (meanwhile) => {
    const killed = await Promise.race(site.nodes.map((node, index) => node.exited.then(() => index)));
    meanwhile();
    await site.revive(killed);
  };
  const kills = [['TournamentRound', 'after']];
  const { arenaGainedMs } = await tournamentThroughKills({ urls: site.urls, plan, kills, afterKill });
  // The duty passes on only after some seconds of silence.
  expect(arenaGainedMs).toBeGreaterThan(2000);
});
