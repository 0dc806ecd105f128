import { LRUCache } from 'lru-cache';
import type { Replay } from '../../shared/match/inputs.js';
import { abort } from '../../shared/match/endings.js';
import { beginMatch, type Progress, type Terms } from '../../shared/match/progress.js';
import { replay } from '../../shared/match/replay.js';
import type { ArchiveStore, StoredMatch } from '../store/archive-store.js';
import { decodeLog, type StoredEntry } from '../store/match-format.js';
import { termsOf, type MatchRecord } from './match-record.js';

interface Folded {
  entries: StoredEntry[];
  progress: Progress;
  /** The input that ended the match. Later ones are about a rematch. */
  lastSeq: number;
}

export type EndedMatch = MatchRecord & StoredMatch & Folded;

/** Matches that have ended, rebuilt from their logs when someone asks. */
export class Archive {
  private readonly folds = new LRUCache<string, Folded>({
    maxSize: 50_000,
    sizeCalculation: ({ entries }) => entries.length + 100,
  });

  constructor(private readonly store: ArchiveStore) {}

  async find(matchId: string): Promise<EndedMatch | null> {
    const stored = await this.store.find(matchId);
    if (!stored) return null;
    const terms = termsOf(stored.header);
    // A log only ever grows, so its length tells one version from another.
    const key = `${matchId}:${stored.log.length}`;
    const folded = this.folds.get(key) ?? fold(terms, stored);
    this.folds.set(key, folded);
    return { ...stored, ...folded, terms, paused: false, nowMs: () => folded.progress.atMs };
  }
}

function fold(terms: Terms, { log, ending }: StoredMatch): Folded {
  try {
    const entries = decodeLog(log);
    let lastSeq = 0;
    const progress = replay(terms, entries, ({ seq }, before) => {
      if (before.status === 'playing') lastSeq = seq;
    });
    return { entries, progress, lastSeq };
  } catch (error) {
    if (ending.abortReason !== 'fault') throw error;
    return { entries: [], progress: abort(beginMatch(terms), 'fault'), lastSeq: 0 };
  }
}

export function replayOf({ header, entries, lastSeq }: EndedMatch): Replay {
  const inputs = entries.slice(0, lastSeq).map(({ seq, seat, atMs, input }) => ({ seq, seat, atMs, input }));
  return { rulesVersion: header.rulesVersion, seed: header.seed, inputs };
}
