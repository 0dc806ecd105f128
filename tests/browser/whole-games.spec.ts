import { CORNER, SPREAD, targetsIn, waterIn } from '../support/battleship.js';
import { ANIMATED, expect, test } from './fixtures.js';
import { button, chooseWay, heading } from './people.js';

test.use(ANIMATED);
test.describe.configure({ mode: 'parallel' });

/** Each gives the first seat's name, and the moves of a match that the first seat wins. */
const GAMES = {
  Chess: {
    first: 'White',
    moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7'.split(' '),
    async play(page, move) {
      await page.getByLabel('Type a move').fill(move);
      await page.keyboard.press('Enter');
    },
  },
  Battleship: {
    first: 'First',
    async prepare(page, seat) {
      await button(page, 'Load').click();
      await page.getByLabel('Fleet file').setInputFiles({
        name: 'fleet.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from([SPREAD, CORNER][seat].join('\n')),
      });
      await button(page, 'Ready').click();
    },
    moves: targetsIn(CORNER)
      .flatMap((target, round) => [target, waterIn(SPREAD)[round]])
      .slice(0, -1),
    play: (page, move) => page.getByRole('button', { name: new RegExp(`^${move}(,|$)`) }).click(),
  },
  'Connect Four': {
    first: 'Red',
    moves: [...'1212121'],
    play: (page, column) => button(page, `Column ${column}, row 6: empty`).click(),
  },
};

for (const [name, { first, prepare, moves, play }] of Object.entries(GAMES)) {
  test(`${name} is played to its end between a desktop and a phone`, async ({ page, otherPage }) => {
    const pages = [page, await otherPage({ viewport: { width: 360, height: 740 } })];
    await page.goto('/');
    await chooseWay(page, 'Invite a friend', name);
    await page.getByRole('radio', { name: first, exact: true }).click();
    await button(page, 'Open the table').click();
    await pages[1].goto(await page.getByLabel('Invitation link').inputValue());
    await button(pages[1], 'Join as a guest').click();
    for (const [seat, each] of pages.entries()) await prepare?.(each, seat);

    for (const [ply, move] of moves.entries()) {
      await expect(pages[ply % 2].locator('.move')).toHaveCount(ply);
      await play(pages[ply % 2], move);
    }
    await expect(heading(page, 'You won')).toBeVisible();
    await expect(heading(pages[1], 'You lost')).toBeVisible();
  });
}
