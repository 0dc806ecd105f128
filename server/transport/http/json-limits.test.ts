import { expect, it } from 'vitest';
import { refuseIntricate } from './json-limits.js';

const check = (value) => refuseIntricate(JSON.stringify(value));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

it.each([
  ['160,000 values', 160_000, (count) => times(count, () => 1)],
  ['60,000 strings', 60_000, (count) => times(count, () => ({ name: '' }))],
  ['200 layouts', 200, (count) => Object.fromEntries(times(count, (index) => [`field${index}`, 1]))],
  ['8 levels', 8, nested],
])('takes %s and no more', async (words, most, make) => {
  await expect(check(make(most))).resolves.toBeUndefined();
  await expect(check(make(most + 1))).rejects.toThrow(words);
});

it('counts the same names in another order as another layout', async () => {
  const pairs = times(15, (first) => times(15, (second) => ({ [`f${first}`]: 1, [`f${second}`]: 1 })));
  await expect(check(pairs)).rejects.toThrow('200 layouts');
});

it('counts nothing inside a string, whatever is escaped there', async () => {
  const marks = '[{:,'.repeat(200_000);
  await expect(check([`"${marks}`, '\\', marks, `\\"${marks}`])).resolves.toBeUndefined();
});

it.each([{}, { comments: ['a'] }, { glyphs: [1] }, { before: [], comments: [], glyphs: [] }])(
  'takes a megabyte of the shortest moves with %j',
  async (notes) => {
    const step = { parent: 1, move: 'e4', ...notes };
    const tree = times(2 ** 20 / `${JSON.stringify(step)},`.length, () => step);
    await expect(check({ chapters: [{ tree }] })).resolves.toBeUndefined();
  },
);
