import { defineConfig } from 'cypress';
import type { OpponentTask } from './cypress/support/opponent-task.js';
import { Opponent } from './cypress/support/opponent.js';

export default defineConfig({
  retries: 0,
  defaultCommandTimeout: 20_000,
  viewportWidth: 1440,
  viewportHeight: 900,
  e2e: {
    baseUrl: 'http://127.0.0.1:3000',
    supportFile: false,
    setupNodeEvents(on, config) {
      const opponent = new Opponent(config.baseUrl ?? '');
      on('task', { opponent: (task: OpponentTask) => opponent.run(task) });
    },
  },
});
