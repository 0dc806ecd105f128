import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Chapter } from '../../../shared/protocol/studies.js';
import { AddToStudy } from '../studies/add-to-study.js';
import { Confirm } from '../ui/dialog.js';
import { Loading } from '../ui/page-states.js';
import { AnalysisBoard, type AnalysisBoardProps } from './analysis-board.js';
import { useDraft } from './use-draft.js';

export function DiscardButton({ onDiscard, children }: { onDiscard: () => void; children: ReactNode }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="button small" onClick={() => setAsking(true)}>
        <RotateCcw /> Discard changes
      </button>
      {asking && (
        <Confirm title="Discard your changes?" yes="Discard" onYes={onDiscard} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}

/** An analysis board that starts from `chapter`. What is done on it stays in this browser until it is discarded. */
export function DraftBoard(props: Omit<AnalysisBoardProps, 'onChange' | 'saving'>): ReactNode {
  const [draft, setDraft] = useDraft<Chapter>(props.id);
  if (draft === undefined) return <Loading what="Setting up the board" />;
  const chapter = draft ?? props.chapter;
  const saving = (
    <>
      <AddToStudy name={chapter.name} chapters={() => [chapter]} />
      {draft && (
        <DiscardButton onDiscard={() => setDraft(null)}>The moves and notes that you added here will go.</DiscardButton>
      )}
    </>
  );
  return <AnalysisBoard {...props} chapter={chapter} onChange={setDraft} saving={saving} />;
}
