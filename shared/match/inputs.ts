import type { AbortReason, Command } from '../protocol/match.js';

/** Everything that can happen to a match. These shapes are stored, so they may be added to but never changed. */
export type Input =
  | Exclude<Command, { type: 'act' }>
  /** `lagMs` is the network delay that the server refunds. */
  | { type: 'act'; action: unknown; lagMs?: number }
  /** `unseen`: the player was not there when the match began, so it is aborted instead of lost if they never come. */
  | { type: 'away'; graceMs: number; unseen?: true }
  | { type: 'back' }
  | { type: 'timeout' }
  | { type: 'abandon' }
  | { type: 'cancel'; reason: AbortReason }
  | { type: 'tick' }
  /** Marks the time of an orderly stop, so that thinking time up to it is kept. */
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'rematch'; matchId: string };

/** An input, the seat it concerns, and its time on the match's own timeline, which stands still during an outage. */
export interface TimedInput {
  seat: number | null;
  atMs: number;
  input: Input;
}

export interface LogEntry extends TimedInput {
  /** Counts from 1, without gaps. */
  seq: number;
}

export interface Replay {
  rulesVersion: number;
  seed: string;
  inputs: LogEntry[];
}
