import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf } from './frames.js';
import { readPgn } from './read.js';

const read = (text) => [...readPgn(text)];
const lines = (text) => read(text).map((game) => game.error ?? game.moves.join(' '));
const SPANISH = 'e4 e5 Nf3 Nc6 Bb5';
const GOOD = '[Event "Good"]\n[White "Ada"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n';

describe('reading PGN', () => {
  it.each([
    ['a byte order mark and CRLF', `\ufeff${GOOD.replaceAll('\n', '\r\n')}\x1a`],
    ['old Mac line ends', GOOD.replaceAll('\n', '\r')],
    ['double spacing', GOOD.replace('2. Nf3', '\n2. Nf3').replaceAll('\n', '\n\n')],
    ['one line', GOOD.replaceAll('\n', ' ')],
    ['prose around it', `From the club (see e4 {\n1. Results so far\n[draft]\n\n${GOOD}\nSent from my phone`],
    ['a title on the line of the first tag', `Here it is: ${GOOD}`],
    ['no tags', '1.e4 e5 2.Nf3 Nc6 3.Bb5'],
    ['a comment before a game with no tags', '{ after\n1. d4 }\n1. e4 e5 2. Nf3 Nc6 3. Bb5'],
    ['no numbers', 'e2e4 e7e5 g1f3 b8c6 f1b5'],
    ['numbers of every kind', '1 e4 1... e5 2 . Nf3 2. ... Nc6 3.Bb5 ½–½'],
    ['figurines and commas', '1. e4, e5 2. ♘f3, ♞c6 3. ♗b5'],
    [
      'annotations',
      '1. e4! $1 {a ) [b "c"]\n\n} e5?! (1... c5 (1... e6 {)} 1-0) 2. Zz9) ; d4\n% d4\n2. Nf3 +/- Nc6= 3. Bb5 N ± *',
    ],
  ])('reads a game with %s', (_, text) => expect(lines(text)).toEqual([SPANISH]));

  it('tells games apart by result, by tags and by a fresh move 1', () => {
    const text = `1. d4 1-0 1. c4 *\n1. f4 d5\n\n1. g3 d5\n[Event "Empty"]\n\n${GOOD}`;
    expect(lines(text)).toEqual(['d4', 'c4', 'f4 d5', 'g3 d5', '', SPANISH]);
  });

  it('reads tags as they are meant', () => {
    const text = String.raw`[Event "Open \"]
[Site "a \"b\" \\ [c]"] [Round 3]
[White "Ada "Ace" L"]
[Black “Ben”]
[__proto__ "x"]
1. e4 0-1`;
    expect(Object.entries(read(text)[0].tags)).toEqual([
      ['Event', 'Open \\'],
      ['Site', 'a "b" \\ [c]'],
      ['Round', '3'],
      ['White', 'Ada "Ace" L'],
      ['Black', 'Ben'],
      ['__proto__', 'x'],
      ['Result', '0-1'],
    ]);
  });

  it('starts from a FEN tag, and plays null moves, castling with zeros and bracketed promotions', () => {
    const [game] = read('[Fen "4k3/P7/8/8/8/8/8/4K2R b K - 0 9"]\n9... -- 10. 0-0 Z0 11. a8(Q)+ *');
    expect(game).toMatchObject({ moves: ['--', 'O-O', '--', 'a8=Q+'], finalFen: 'Q3k3/8/8/8/8/8/8/5RK1 b - - 0 11' });
    expect(framesOf(game).at(-1)).toMatchObject({
      seat: 0,
      view: { fen: game.finalFen, check: true, lastMove: 'a7a8q' },
    });
  });

  it.each([
    ['1. e4 e5 2. Bg5 d6 1-0', "Game 2, move 2. Bg5: Can't move bishop to g5: the path is blocked."],
    ['1. e4 e5 2. Sf3 1-0', 'Game 2, move 2. Sf3: Can\'t read "Sf3"'],
    ['1. e4 e9', 'Game 2, move 1... e9:'],
    ['1. e4 f5 2. Qh5+ -- *', "Game 2, move 2... --: Can't pass while in check."],
    ['1. e4 { oops e5 2. Nf3 1-0', 'Game 2, after move 1. e4: a comment is opened with { and never closed.'],
    ['1. e4 (1. d4 e5 2. Nf3 1-0', 'Game 2, after move 1. e4: a variation is opened with ( and never closed.'],
    ['1. e4 ) e5 1-0', 'Game 2, move 1... ):'],
    ['[Variant "Crazyhouse"]\n1. e4 *', 'Game 2: the variant "Crazyhouse" is not supported'],
    ['[FEN "8/8/8/8/8/8/8/8 w - -"]\n*', 'Game 2, FEN tag: That position is impossible: White has no king.'],
  ])('reports %s, and reads the games around it', (body, error) => {
    expect(lines(`${GOOD}\n[Event "Bad"]\n${body}\n\n${GOOD}`)).toEqual([
      SPANISH,
      expect.stringContaining(error),
      SPANISH,
    ]);
  });

  it('refuses a game that is longer than the rules allow', () => {
    expect(lines(`1. e4 ${'-- '.repeat(12_000)}`)).toEqual(['Game 1: it has more moves than any game can have.']);
  });

  it('reports moves that follow a result', () => {
    expect(lines('1. e4 e5 1-0 2. Nf3 Nc6')).toEqual(['e4 e5', expect.stringContaining('it starts at move 2')]);
  });

  it('takes the time of each move from the clocks', () => {
    const [game] = read(
      '[TimeControl "60+2"]\n1. e4 {[%clk 0:01:00]} e5 {a} {[%clk\n0:01:00]} 2. d4 {[%clk 0:00:55]} d6 {[%emt 0:00:03]}',
    );
    expect(framesOf(game).slice(3)).toMatchObject([{ spentMs: 7000, clocksMs: [55_000, 60_000] }, { spentMs: 3000 }]);
  });

  it('answers any text with games or errors, and still finds a game that follows it', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(
        ...'{}()[]";%*$\\\n ',
        '\n\n',
        '1.',
        '2...',
        'e4 ',
        'e5 ',
        'Nf3 ',
        '-- ',
        '1-0',
        '[A "b"]',
        '[FEN "',
      ),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
        const games = read(`${pieces.join('')}\n\n${GOOD}${GOOD}`);
        for (const game of games) {
          if (game.error) expect(game.error).toMatch(new RegExp(`^Game ${game.number}\\b.*\\.$`));
          else expect(framesOf(game).at(-1).view.fen).toBe(game.finalFen);
        }
        expect(games.at(-1).moves.join(' ')).toBe(SPANISH);
      }),
      { seed: 2026, numRuns: 1500 },
    );
  });
});
