export const TIC_TAC_TOE = { game: 'tic-tac-toe' };
export const TIMED = { ...TIC_TAC_TOE, clock: { initialSec: 300, incrementSec: 0 } };
export const RATED = { ...TIMED, rated: true };

export const cell = (row, col) => ({ row, col });

export async function winAsX(x, o) {
  for (const col of [0, 1]) {
    await x.play(cell(0, col));
    await o.play(cell(1, col));
  }
  await x.play(cell(0, 2));
  await o.finished();
}
