import type { Key } from '@lichess-org/chessground/types';
import { chessgroundDests } from 'chessops/compat';
import { roleToChar } from 'chessops/util';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { positionOf } from '../../../../shared/games/chess/fen.js';
import { readMove } from '../../../../shared/games/chess/read-move.js';
import { colourOf, type ChessAction, type ChessView } from '../../../../shared/games/chess/view.js';
import type { BoardProps } from '../web-game.js';
import { useAnalysis } from './analysis/analysis-store.js';
import { EvaluationBar, shapesFor } from './analysis/board-marks.js';
import { PromotionChoice } from './promotion-choice.js';
import { Squares } from './squares.js';
import { squaresOf, useGround } from './use-ground.js';

export function Board({
  view,
  seat,
  nearSeat,
  state,
  playing,
  myTurn,
  act,
  complain,
}: BoardProps<ChessView, ChessAction>): ReactNode {
  const { fen, check, lastMove } = view;
  const orientation = colourOf(nearSeat);
  const mine = playing && seat !== null ? colourOf(seat) : undefined;
  const position = useMemo(() => positionOf(fen), [fen]);
  const dests = useMemo(() => (myTurn ? chessgroundDests(position) : new Map<Key, Key[]>()), [position, myTurn]);
  const [selected, setSelected] = useState<Key>();
  const [asked, setAsked] = useState<{ fen: string; from: Key; to: Key } | null>(null);
  if (asked && (asked.fen !== fen || !myTurn)) setAsked(null);

  const { ref, ground } = useGround({
    onSelect: setSelected,
    onMove(from, to) {
      if (/[18]/.test(to) && ground?.state.pieces.get(to)?.role === 'pawn') setAsked({ fen, from, to });
      else void act({ move: from + to });
    },
  });

  const movesShown = useRef<number | null>(null);
  const moveCount = view.moves.length;
  useLayoutEffect(() => {
    // While a promotion is being chosen, the pawn stays where it was dropped.
    if (!ground || asked) return;
    const calm = movesShown.current === null || matchMedia('(prefers-reduced-motion: reduce)').matches;
    ground.set({
      fen,
      orientation,
      check,
      turnColor: position.turn,
      lastMove: lastMove ? squaresOf(lastMove) : undefined,
      movable: { color: mine, dests },
      animation: { enabled: !calm },
    });
    // A premove answers a position that a takeback or a refusal has just removed.
    if (!mine || moveCount < (movesShown.current ?? 0)) ground.cancelPremove();
    if (!mine) ground.cancelMove();
    if (myTurn) ground.playPremove();
    movesShown.current = moveCount;
    setSelected(ground.state.selected);
  }, [ground, asked, fen, orientation, check, position, lastMove, mine, dests, myTurn, moveCount]);

  // Only review has no `state`, so a live board never shows the engine's opinion.
  const verdict = useAnalysis(({ verdicts }) => (state ? undefined : verdicts[moveCount]));
  const analysed = useAnalysis(({ verdicts }) => !state && verdicts.length > 0);
  useEffect(() => ground?.setAutoShapes(verdict ? shapesFor(verdict, lastMove) : []), [ground, verdict, lastMove]);

  const choose = (key: Key | null): void => {
    if (!ground) return;
    const from = ground.state.selected;
    if (myTurn && from && key && ground.state.pieces.get(key)?.color !== mine && !dests.get(from)?.includes(key)) {
      const read = readMove(position, from + key, view.moves);
      if (!read.ok) complain(read.error.message);
    }
    if (!key) ground.cancelPremove();
    ground.selectSquare(key === from ? null : key);
    setSelected(ground.state.selected);
  };

  return (
    <div className="chess-stage">
      {analysed && <EvaluationBar evaluation={verdict?.evaluation} orientation={orientation} />}
      <div
        className="chess-board"
        role="group"
        aria-label="Chess board"
        // chessground remembers where it is, and does not notice a banner pushing it down the page.
        onPointerDownCapture={() => ground?.state.dom.bounds.clear()}
        onKeyDown={(event) => event.key === 'Escape' && choose(null)}
      >
        <div ref={ref} aria-hidden />
        <Squares
          position={position}
          orientation={orientation}
          selected={selected}
          targets={(selected && dests.get(selected)) ?? []}
          onChoose={mine && choose}
        />
        {asked && (
          <PromotionChoice
            colour={position.turn}
            square={asked.to}
            orientation={orientation}
            onChoose={(role) => {
              if (role) void act({ move: asked.from + asked.to + roleToChar(role) });
              setAsked(null);
            }}
          />
        )}
      </div>
    </div>
  );
}
