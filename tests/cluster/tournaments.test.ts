import { expect, it } from 'vitest';
import { killPlan } from '../support/commit-kills.js';
import { tournamentThroughKills } from '../support/tournament-kills.js';
import { startNodes, useServices } from './nodes.js';

const services = useServices();

it('another node takes over a tournament whose director dies on pairing a round', async () => {
  const plan = killPlan();
  const site = await startNodes(services, plan.env, 2);
  const [{ nodeId }] = await site.query(`SELECT "nodeId" FROM "Duty" WHERE "name" = 'tournaments'`);
  const director = site.nodes.find(({ stdout }) => stdout.includes(`"nodeId":"${nodeId}"`));
  const { url } = site.nodes.find((node) => node !== director);
  const afterKill = (meanwhile) => director.exited.then(meanwhile);
  const { arenaGainedMs } = await tournamentThroughKills({
    url,
    plan,
    kills: [['TournamentRound', 'after']],
    afterKill,
  });
  // The duty passes on only after some seconds of silence.
  expect(arenaGainedMs).toBeGreaterThan(2000);
});
