import './analysis.css';
import { Cpu } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { AnnotatedFrame } from '../../../../../shared/games/chess/pgn/frames.js';
import type { ChessView } from '../../../../../shared/games/chess/view.js';
import type { ReviewToolsProps } from '../../web-game.js';
import { analyse, clearAnalysis, stopAnalysis, useAnalysis, type Verdict } from './analysis-store.js';
import { FaultCounts } from './fault-counts.js';
import { Graph } from './graph.js';

function opinion(verdict: Verdict, before: Verdict | undefined, move: string | null): string {
  const { fault, bestSan } = verdict;
  if (fault) return `${move}${fault.glyph} ${fault.name}. Best was ${before?.bestSan}.`;
  return bestSan ? `Best move: ${bestSan}` : 'The game is over.';
}

export function AnalysisPanel({ frames, index, seek }: ReviewToolsProps<ChessView>): ReactNode {
  const { verdicts, worker, problem } = useAnalysis();
  useEffect(() => clearAnalysis, [frames]);
  const frame: AnnotatedFrame | undefined = frames[index];
  const verdict = verdicts[index];
  return (
    <div className="chess-analysis" role="group" aria-label="Analysis">
      {frames.some((each: AnnotatedFrame) => each.comment) && (
        <p className="chess-comment" role="note" aria-label="Comment" tabIndex={0}>
          {frame?.comment}
        </p>
      )}
      {verdicts.length > 0 && (
        <>
          <p className="row" aria-live="polite">
            <strong className="numeric chess-score">{verdict?.evaluation.label ?? '…'}</strong>
            {verdict && opinion(verdict, verdicts[index - 1], frame?.move ?? null)}
          </p>
          <Graph verdicts={verdicts} positions={frames.length} index={index} seek={seek} />
          <FaultCounts frames={frames} index={index} seek={seek} verdicts={verdicts} />
        </>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {verdicts.length < frames.length && (
        <div className="row">
          {worker && (
            <progress aria-label="Analysis progress" max={frames.length} value={verdicts.length || undefined} />
          )}
          <button
            className={worker ? 'button' : 'button grow'}
            onClick={() => (worker ? stopAnalysis() : void analyse(frames.map(({ view }) => view)))}
          >
            {!worker && <Cpu />}
            {worker ? 'Stop' : 'Analyse with Stockfish'}
          </button>
        </div>
      )}
    </div>
  );
}
