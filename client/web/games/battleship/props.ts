import type { BattleshipAction, BattleshipView } from '../../../../shared/games/battleship/view.js';
import type { BoardProps } from '../web-game.js';

export type BattleshipProps = BoardProps<BattleshipView, BattleshipAction>;
