import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeLog, decodePages, encodeEntry, joinEntries } from './match-format.js';

const LOOKS_LIKE_A_BREAK = '],[0,1,{"type":"tick"}],[null,2,{"type":';
const text = fc.oneof(fc.string(), fc.constant(LOOKS_LIKE_A_BREAK), fc.constant('\\"'.repeat(40)));
const entry = fc
  .tuple(fc.option(fc.nat(7)), fc.nat(), text, fc.option(text, { nil: undefined }))
  .map(([seat, atMs, move, commandId]) =>
    encodeEntry({ seat, atMs, input: { type: 'act', action: { move, cells: [[1], [2]] } } }, commandId),
  );

it('reads a log in pages as it reads it whole, whatever its texts hold', () => {
  fc.assert(
    fc.property(
      fc.array(entry, { minLength: 1, maxLength: 20 }),
      fc.integer({ min: 400, max: 900 }),
      (kinds, count) => {
        const log = joinEntries(Array.from({ length: count }, (_, index) => kinds[index % kinds.length]));
        const pages = [...decodePages(log)];
        expect(pages.length).toBeGreaterThan(1);
        expect(JSON.stringify(pages.flat())).toBe(JSON.stringify(decodeLog(log)));
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

it('finds no page in an empty log', () => expect([...decodePages(joinEntries([]))]).toEqual([]));
