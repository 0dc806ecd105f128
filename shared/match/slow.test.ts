import { describe, expect, it } from 'vitest';
import { resolveSetup } from '../games/setups.js';
import { nextDeadline } from './deadlines.js';
import { usualPolicy } from './policy.js';
import { beginMatch, isRefusal } from './progress.js';
import { reduce } from './reducer.js';
import { stateFor } from './state.js';
import { DAY_MS, formatTimeLeft } from './time-left.js';

const move = (cell) => ({ type: 'act', action: { row: Math.floor(cell / 3), col: cell % 3 } });
const CLOCK = { clock: { initialSec: 100, incrementSec: 0 } };
const OPENED = [
  [0, 1000, move(0)],
  [1, 2000, move(4)],
];

function fold(request, steps, { policy = {}, computer = null } = {}) {
  const { game, setup } = resolveSetup({ game: 'tic-tac-toe', ...request });
  const players = [{ computer: null }, { computer }];
  const terms = { game, setup, players, seed: '1', reducerVersion: 2, policy: { ...usualPolicy(setup), ...policy } };
  const match = steps.reduce(
    (before, [seat, atMs, input]) => reduce(terms, before, { seat, atMs, input }),
    beginMatch(terms),
  );
  if (isRefusal(match)) return { refused: match.error.message };
  return { ...stateFor(terms, match, 0, match.atMs), next: nextDeadline(terms, match) };
}

describe('a correspondence match', () => {
  const days = { daysPerMove: 2 };

  it('gives each move its days, which an offer does not renew', () => {
    const { next } = fold(days, [...OPENED, [0, DAY_MS, { type: 'offer', kind: 'draw' }]]);
    expect(next).toEqual({ seat: 0, atMs: 2000 + 2 * DAY_MS, input: { type: 'timeout' } });
  });

  it("is aborted by either side's missed first move, or lost where the policy says so", () => {
    for (const steps of [[], OPENED.slice(0, 1)])
      expect(fold(days, steps).next.input).toEqual({ type: 'cancel', reason: 'no-first-move' });
    const strict = fold(days, OPENED.slice(0, 1), { policy: { missedFirstMove: 'loss' } });
    expect(strict.next).toMatchObject({ seat: 1, input: { type: 'timeout' } });
  });

  it.each([
    [{ game: 'snake', daysPerMove: 1 }, 'real time'],
    [{ game: 'chess', daysPerMove: 1, ...CLOCK }, 'not both'],
  ])('cannot be set up as %j', (request, why) => {
    expect(resolveSetup(request).error.message).toContain(why);
  });
});

describe('an adjourned match', () => {
  const ADJOURNED = [...OPENED, [null, 12_000, { type: 'adjourn' }]];

  it('awaits nobody and has no deadline, and then goes on with the clocks it had', () => {
    const state = { adjourned: true, status: 'playing', awaiting: [], clocksMs: [90_000, 100_000], next: null };
    expect(fold(CLOCK, ADJOURNED)).toMatchObject(state);
    const resumed = fold(CLOCK, [...ADJOURNED, [null, 12_000, { type: 'resume' }]]);
    expect(resumed).toMatchObject({ awaiting: [0], next: { seat: 0, atMs: 102_000 } });
  });

  it('takes no move and no draw offer', () => {
    for (const input of [move(1), { type: 'offer', kind: 'draw' }])
      expect(fold(CLOCK, [...ADJOURNED, [0, 12_000, input]]).refused).toContain('is adjourned');
  });

  it('gives a first move its whole time again', () => {
    const steps = ['adjourn', 'resume'].map((type) => [null, 29_000, { type }]);
    expect(fold(CLOCK, steps).openingMs).toBe(30_000);
  });

  it('comes of walking away from the computer, unless there is a clock', () => {
    const away = [[0, 0, { type: 'away', graceMs: 1000 }]];
    expect(fold({}, away, { computer: 'easy' }).next.input).toEqual({ type: 'adjourn' });
    expect(fold(CLOCK, away, { computer: 'easy' }).next.input).toEqual({ type: 'cancel', reason: 'deserted' });
  });
});

it.each([
  [3 * DAY_MS - 5, '3 days'],
  [1.5 * DAY_MS, '1 day 12 hours'],
  [DAY_MS / 4, '6 hours'],
  [90 * 60_000, '90 minutes'],
  [-1, 'under a minute'],
])('%d ms left reads "%s"', (ms, text) => expect(formatTimeLeft(ms)).toBe(text));
