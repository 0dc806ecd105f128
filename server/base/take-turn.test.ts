import { expect, it } from 'vitest';
import { takeTurn } from './take-turn.js';

it('lets a burst through in order, each in a turn of the event loop of its own', async () => {
  let turn = 0;
  let counter;
  const count = () => (counter = setImmediate(() => count(turn++)));
  count();
  const turns = await Promise.all([0, 1, 2].map(() => takeTurn().then(() => turn)));
  clearImmediate(counter);
  expect(turns[1]).toBeGreaterThan(turns[0]);
  expect(turns[2]).toBeGreaterThan(turns[1]);
});
