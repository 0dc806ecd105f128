import { findGame } from '../../shared/games/catalogue.js';
import { abort } from '../../shared/match/endings.js';
import type { LogEntry, Replay } from '../../shared/match/inputs.js';
import { beginMatch } from '../../shared/match/progress.js';
import { replay } from '../../shared/match/replay.js';
import { stateFor } from '../../shared/match/state.js';
import type { State } from '../../shared/protocol/match.js';
import { takeTurn } from '../base/take-turn.js';
import type { Rooms } from '../cluster/rooms.js';
import type { ArchiveStore, StoredMatch } from '../store/archive-store.js';
import { decodeLog, type LastState, type RematchTalk } from '../store/match-format.js';
import { Announcer } from './announcer.js';
import { termsOf, type MatchRecord } from './match-record.js';

export interface EndedMatch extends Pick<MatchRecord, 'stateOf'>, StoredMatch {
  lastState: LastState;
}

function endedMatch(stored: StoredMatch & { lastState: LastState }): EndedMatch {
  const { ending, lastState, rematch } = stored;
  const state: State = { ...lastState.state };
  if (ending.ratingChanges) state.ratingChanges = ending.ratingChanges;
  if (ending.newRatings) state.newRatings = ending.newRatings;
  if (rematch) Object.assign(state, { seq: rematch.seq, offers: rematch.offers });
  if (rematch?.rematchId) state.rematchId = rematch.rematchId;
  return { ...stored, stateOf: () => state };
}

/** Matches that have ended. Viewing one reads neither its log nor its rules. */
export class Archive {
  constructor(
    private readonly store: ArchiveStore,
    private readonly rooms: Rooms,
  ) {}

  async find(matchId: string): Promise<EndedMatch | null> {
    const stored = await this.store.find(matchId);
    return stored && endedMatch({ ...stored, lastState: stored.lastState ?? (await this.foldOnce(stored)) });
  }

  async replayOf({ header, ending, lastState }: EndedMatch): Promise<Replay> {
    const { id, rulesVersion, reducerVersion, policy, seed, setup } = header;
    const rules = { rulesVersion, reducerVersion, policy };
    // The actions and the seed would give away what the state of an aborted match keeps secret.
    if (ending.abortReason && findGame(setup.game)?.information !== 'open') {
      const cancel: LogEntry = { seq: 1, seat: null, atMs: 0, input: { type: 'cancel', reason: ending.abortReason } };
      return { ...rules, seed: '0'.repeat(seed.length), inputs: [cancel] };
    }
    await takeTurn();
    const entries = lastState.lastSeq > 0 ? decodeLog(await this.store.logOf(id)).slice(0, lastState.lastSeq) : [];
    return { ...rules, seed, inputs: entries.map(({ seq, seat, atMs, input }) => ({ seq, seat, atMs, input })) };
  }

  /** Whether the match accepted this command before. */
  async hasCommand({ header, lastState, rematch }: EndedMatch, seat: number, commandId: string): Promise<boolean> {
    const same = (each: { seat: number | null; commandId?: string }): boolean =>
      each.seat === seat && each.commandId === commandId;
    if (rematch?.commands.some(same)) return true;
    return lastState.lastSeq > 0 && decodeLog(await this.store.logOf(header.id)).some(same);
  }

  /** Stores and announces what was said about a rematch. Null if something else was said since `ended` was read. */
  async recordRematch(ended: EndedMatch, rematch: RematchTalk, exceptSocketId?: string): Promise<State | null> {
    if (!(await this.store.setRematch(ended.header.id, ended.rematch, rematch))) return null;
    const changed = endedMatch({ ...ended, rematch });
    new Announcer(this.rooms, changed).update({ except: exceptSocketId });
    return changed.stateOf(null);
  }

  private async foldOnce(stored: StoredMatch): Promise<LastState> {
    await takeTurn();
    const lastState = fold(stored, await this.store.logOf(stored.header.id));
    // Keeping it only saves the next viewer the work, so this one is answered even if nothing can be written.
    this.store.keepLastState(stored.header.id, lastState).catch(() => undefined);
    return lastState;
  }
}

function fold({ header, ending }: StoredMatch, log: string): LastState {
  const terms = termsOf(header);
  try {
    let lastSeq = 0;
    const last = replay(terms, decodeLog(log), ({ seq }, before) => {
      if (before.status === 'playing') lastSeq = seq;
    });
    return { state: stateFor(terms, last, null, last.atMs), lastSeq };
  } catch (error) {
    if (ending.abortReason !== 'fault') throw error;
    return { state: stateFor(terms, abort(beginMatch(terms), 'fault'), null, 0), lastSeq: 0 };
  }
}
