import type { Settlement } from '../records/settlement.js';
import type { LiveMatchStore } from '../store/live-match-store.js';
import { decodeLog, joinEntries, type MatchHeader } from '../store/match-format.js';

/** A live match's log: what is on disk, and in real time the last moments that are not yet. */
export class MatchLog {
  private stored: number;
  /** The ids of each seat's accepted commands. */
  private readonly commands: Set<string>[] = [];

  constructor(
    private readonly store: LiveMatchStore,
    private readonly header: MatchHeader,
    private readonly entries: string[],
  ) {
    this.stored = entries.length;
    if (entries.length > 0)
      for (const { seat, commandId } of decodeLog(joinEntries(entries))) this.remember(seat, commandId);
  }

  has(seat: number, commandId: string): boolean {
    return this.commands[seat]?.has(commandId) ?? false;
  }

  remember(seat: number | null, commandId: string | undefined): void {
    if (seat !== null && commandId !== undefined) (this.commands[seat] ??= new Set()).add(commandId);
  }

  add(entry: string): void {
    this.entries.push(entry);
  }

  /** Stores what was added since the last call. False if the match belongs to another node. */
  flush(urgent: boolean, releasedUserId?: string): Promise<boolean> {
    const firstSeq = this.stored + 1;
    const entries = this.entries.slice(this.stored);
    this.stored = this.entries.length;
    const change = { type: 'append', header: this.header, firstSeq, entries, releasedUserId } as const;
    return urgent ? this.store.commit(change) : this.store.commitSoon(change);
  }

  /** Stores the whole log, the result, the statistics and the ratings together. */
  close(settlement: Settlement): Promise<boolean> {
    return this.store.commit({ type: 'end', header: this.header, log: joinEntries(this.entries), ...settlement });
  }
}
