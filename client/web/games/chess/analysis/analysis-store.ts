import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { create } from 'zustand';
import { positionOf, whyUnreachable } from '../../../../../shared/games/chess/fen.js';
import { evaluationOf, faultOf, type Evaluation, type Fault } from '../../../../../shared/games/chess/judgement.js';
import { UciEngine } from '../../../../../shared/games/chess/uci.js';
import type { ChessView } from '../../../../../shared/games/chess/view.js';

const EFFORT = { skill: 20, depth: 16, timeMs: 1000 };

export interface Verdict {
  evaluation: Evaluation;
  bestSan: string | null;
  /** Of the move that led here. */
  fault: Fault | null;
}

interface Analysis {
  /** One for each position so far, by the number of moves that lead to it. */
  verdicts: Verdict[];
  worker: Worker | null;
  problem: string | null;
}

/** Shared by the review's panel, which runs it, and its board, which draws it. */
export const useAnalysis = create<Analysis>(() => ({ verdicts: [], worker: null, problem: null }));

export function stopAnalysis(problem: string | null = null): void {
  useAnalysis.getState().worker?.terminate();
  useAnalysis.setState({ worker: null, problem });
}

export function clearAnalysis(): void {
  stopAnalysis();
  useAnalysis.setState({ verdicts: [] });
}

/** Loads Stockfish, and goes on from the first position that has no verdict. */
export async function analyse(views: ChessView[]): Promise<void> {
  const unreachable = views[0] && whyUnreachable(positionOf(views[0].fen));
  if (unreachable) return stopAnalysis(`Stockfish cannot analyse this position: ${unreachable}.`);
  const worker = new Worker('/engine/stockfish.js');
  const engine = new UciEngine((line) => worker.postMessage(line));
  worker.onmessage = ({ data }) => engine.hear(String(data));
  worker.onerror = () => engine.fail(new Error('The engine failed'));
  useAnalysis.setState({ worker, problem: null });
  const current = (): boolean => useAnalysis.getState().worker === worker;
  try {
    for (const view of views.slice(useAnalysis.getState().verdicts.length)) {
      const evaluation = evaluationOf(view.fen, await engine.search({ fen: view.fen, ...EFFORT }));
      if (!current()) return;
      useAnalysis.setState(({ verdicts }) => ({
        verdicts: [...verdicts, verdictOn(view, evaluation, verdicts.at(-1))],
      }));
    }
    stopAnalysis();
  } catch {
    if (current()) stopAnalysis('Stockfish could not be run. Check the connection and try again.');
  }
}

function verdictOn(view: ChessView, evaluation: Evaluation, before: Verdict | undefined): Verdict {
  const best = parseUci(evaluation.bestMove ?? '');
  return {
    evaluation,
    bestSan: best ? makeSan(positionOf(view.fen), best) : null,
    fault: before ? faultOf(view, before.evaluation, evaluation) : null,
  };
}
