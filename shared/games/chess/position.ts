import { Position, type Context } from 'chessops/chess';
import type { Move } from 'chessops/types';

/**
 * Standard chess that works out a position's checks and pins once. Reading, naming and judging one move asks for them
 * several times over. Once it has been asked anything, change it only by `play`.
 */
export class ThriftyPosition extends Position {
  private context: Context | null = null;
  private canMove: boolean | null = null;

  constructor() {
    super('chess');
    this.reset();
  }

  override ctx(): Context {
    return (this.context ??= super.ctx());
  }

  override isCheck(): boolean {
    return this.ctx().checkers.nonEmpty();
  }

  override hasDests(): boolean {
    return (this.canMove ??= this.pawnCanMove() || super.hasDests());
  }

  override play(move: Move): void {
    super.play(move);
    this.context = null;
    this.canMove = null;
  }

  /** Nearly always true, and far cheaper to find than a move of a sliding piece. */
  private pawnCanMove(): boolean {
    for (const square of this.board.pieces(this.turn, 'pawn')) if (this.dests(square).nonEmpty()) return true;
    return false;
  }
}
