import { it } from 'vitest';
import { killPlan, startAndEndThroughKills } from '../support/commit-kills.js';
import { startNodes, useServices } from './nodes.js';

const services = useServices();

it.each(['before', 'after'])(
  'a kill just %s a start and an ending commit leaves one match, counted once',
  async (when) => {
    const plan = killPlan();
    const site = await startNodes(services, plan.env, 2);
    const afterKill = async (meanwhile) => {
      const killed = await Promise.race(site.nodes.map((node, index) => node.exited.then(() => index)));
      await meanwhile();
      await site.revive(killed);
    };
    await startAndEndThroughKills({ url: site.urls[0], plan, when, afterKill, query: site.query });
  },
);
