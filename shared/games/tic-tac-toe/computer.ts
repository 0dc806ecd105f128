import type { Strategy } from '../contract.js';
import { pick } from '../rng.js';
import type { TicTacToeAction, TicTacToeView } from './rules.js';

export const ticTacToeComputer: Strategy<TicTacToeView, TicTacToeAction> = {
  choose({ size, cells }, _seat, _level, rng) {
    const cell = pick(
      cells.flatMap((mark, index) => (mark === null ? [index] : [])),
      rng,
    );
    return { row: Math.floor(cell / size), col: cell % size };
  },
  acceptsDraw: () => false,
};
