import type { Logger } from 'pino';
import { nextDeadline } from '../../shared/match/deadlines.js';
import type { Input, TimedInput } from '../../shared/match/inputs.js';
import { isRefusal, type Progress, type Terms } from '../../shared/match/progress.js';
import { reduce } from '../../shared/match/reducer.js';
import { OK, refuse, UNAVAILABLE, type Refusal } from '../../shared/protocol/errors.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import type { Cluster } from '../cluster/cluster.js';
import { errorMessage } from '../errors.js';
import { settle } from '../records/settlement.js';
import type { Rooms } from '../rooms.js';
import { Serial } from '../serial.js';
import type { LiveMatchStore } from '../store/live-match-store.js';
import { encodeEntry, type Ending, type MatchHeader } from '../store/match-format.js';
import { Announcer } from './announcer.js';
import { inputFor, type SeatCommand } from './commands.js';
import { MatchLog } from './match-log.js';
import { stateOf, type MatchRecord } from './match-record.js';
import { Timeline } from './timeline.js';

const FLUSH_EVERY_MS = 500;
/** A real-time match that falls further behind than this drops the lost time instead of racing through it. */
const MAX_CATCH_UP_MS = 500;
const FAULT = refuse('unavailable', 'The match was aborted after a fault on the server.');

export interface Stage {
  store: LiveMatchStore;
  rooms: Rooms;
  cluster: Cluster;
  log: Logger;
  onTick(latenessMs: number): void;
  /** After each change that players were told of. */
  onChange(actor: MatchActor): void;
  /** The actor has stopped for good. If the match is still this node's, a new one must be loaded from the log. */
  onPause(actor: MatchActor): void;
}

/** Runs one live match: one queue, one timer, the log and the rooms. Nothing is said before it is stored. */
export class MatchActor implements MatchRecord {
  ending: Ending | null = null;
  paused = false;
  readonly announcer: Announcer;
  private readonly queue = new Serial();
  private readonly log: MatchLog;
  private readonly timeline: Timeline;
  private timer?: NodeJS.Timeout;
  private timerAtMs = Infinity;
  private flushing: Promise<boolean> | null = null;
  private flushedAtMs: number;

  constructor(
    private readonly stage: Stage,
    readonly header: MatchHeader,
    readonly terms: Terms,
    public progress: Progress,
    entries: string[],
  ) {
    this.announcer = new Announcer(stage.rooms, this);
    this.log = new MatchLog(stage.store, header, entries);
    this.timeline = new Timeline(progress.atMs);
    this.flushedAtMs = progress.atMs;
    this.arm();
  }

  nowMs(): number {
    return this.timeline.nowMs();
  }

  /** Null once the match has ended: its archive answers from then on. */
  command(seat: number, request: SeatCommand): Promise<ReplyOf<'match:command'> | null> {
    return this.turn(async (atMs) => {
      if (this.paused) return UNAVAILABLE;
      if (this.ending) return null;
      if (request.commandId === undefined || !this.log.has(seat, request.commandId)) {
        const parsed = inputFor(this, request);
        const refusal = parsed.ok ? await this.apply({ seat, atMs, input: parsed.input }, request) : parsed;
        if (refusal) return refusal;
      }
      return this.terms.game.realtime && request.command.type === 'act' ? OK : { ok: true, state: stateOf(this, seat) };
    });
  }

  /** Logs something that the server itself has to say. `decide` runs in turn, and may find nothing to say. */
  note(seat: number | null, decide: () => Input | null): Promise<Refusal | null> {
    return this.turn((atMs) => {
      const input = this.paused || this.ending ? null : decide();
      return input ? this.apply({ seat, atMs, input }) : Promise.resolve(this.paused ? UNAVAILABLE : null);
    });
  }

  /** Stops the clocks and refuses all that follows. */
  pause(): void {
    if (this.paused || this.ending) return;
    this.paused = true;
    this.timeline.freeze();
    clearTimeout(this.timer);
    this.stage.onPause(this);
  }

  /** Queues `work`, after any deadline that passed before it arrived. It is timed by its arrival, not by its wait. */
  private turn<T>(work: (atMs: number) => Promise<T>): Promise<T | Refusal> {
    const arrivedMs = this.nowMs();
    return this.queue.run(async () => {
      try {
        if (!this.stage.cluster.up) this.pause();
        for (let due = this.dueBy(arrivedMs); due; due = this.dueBy(arrivedMs)) {
          const refusal = await this.apply(due);
          if (refusal && !this.paused) throw new Error(`A deadline was refused: ${refusal.error.message}`);
        }
        return await work(Math.max(Math.min(arrivedMs, this.nowMs()), this.progress.atMs));
      } catch (error) {
        return await this.abortAfter(error);
      } finally {
        this.arm();
      }
    });
  }

  private dueBy(atMs: number): TimedInput | null {
    const due = this.paused ? null : nextDeadline(this.terms, this.progress);
    if (!due || due.atMs > Math.min(atMs, this.nowMs())) return null;
    if (due.input.type === 'tick') {
      const latenessMs = this.nowMs() - due.atMs;
      this.stage.onTick(latenessMs);
      if (latenessMs > MAX_CATCH_UP_MS) this.timeline.skip(latenessMs);
    }
    return due;
  }

  private async apply(timed: TimedInput, source?: SeatCommand): Promise<Refusal | null> {
    const next = reduce(this.terms, this.progress, timed);
    if (isRefusal(next)) return next;
    const { type } = timed.input;
    const over = next.status !== 'playing';
    const fleeting = !over && this.terms.game.realtime !== undefined && (type === 'act' || type === 'tick');
    if (fleeting && type === 'act' && next.position === this.progress.position) {
      this.log.remember(timed.seat, source?.commandId);
      return null;
    }

    const settlement = over ? settle(this.terms.game, this.header, next) : null;
    this.log.add(encodeEntry(timed, source?.commandId));
    if (!fleeting || timed.atMs - this.flushedAtMs >= FLUSH_EVERY_MS) {
      // One write at a time, so that a failure cannot leave a gap in the log.
      if (this.flushing && !(await this.flushing)) return UNAVAILABLE;
      const leaver = next.left === this.progress.left ? undefined : this.header.players[timed.seat ?? -1]?.id;
      const write = this.stored(settlement ? this.log.close(settlement) : this.log.flush(!fleeting, leaver));
      this.flushedAtMs = timed.atMs;
      this.flushing = fleeting ? write : null;
      if (!fleeting && !(await write)) return UNAVAILABLE;
    }

    this.progress = next;
    this.ending = settlement?.ending ?? null;
    this.log.remember(timed.seat, source?.commandId);
    if (fleeting && type === 'act') return null;
    // A stored result stays true even if this node has since lost the match. Anything else might not.
    if (over || (type !== 'resume' && this.stage.cluster.leased)) {
      this.announcer.update({
        except: type === 'act' && this.terms.game.realtime ? undefined : source?.socketId,
        skippable: fleeting,
      });
    }
    this.stage.onChange(this);
    return null;
  }

  private stored(write: Promise<boolean>): Promise<boolean> {
    return write.then(
      (owned) => {
        if (!owned) this.pause();
        return owned;
      },
      (error: unknown) => {
        this.stage.log.warn(
          { matchId: this.header.id },
          `A match is paused, because a write failed: ${errorMessage(error)}`,
        );
        this.pause();
        return false;
      },
    );
  }

  private async abortAfter(error: unknown): Promise<Refusal> {
    const report = (err: unknown): void =>
      this.stage.log.error({ err, matchId: this.header.id }, "A match's rules failed");
    report(error);
    const cancel: TimedInput = { seat: null, atMs: this.progress.atMs, input: { type: 'cancel', reason: 'fault' } };
    if (!this.ending && !this.paused) await this.apply(cancel).catch(report);
    if (this.ending) this.stage.onChange(this);
    return FAULT;
  }

  /** A timer that is set too early just finds nothing due, which costs less than resetting it on every move. */
  private arm(): void {
    const due = this.paused ? null : nextDeadline(this.terms, this.progress);
    if (due && due.atMs >= this.timerAtMs) return;
    clearTimeout(this.timer);
    this.timerAtMs = due?.atMs ?? Infinity;
    if (!due) return;
    this.timer = setTimeout(() => {
      this.timerAtMs = Infinity;
      void this.note(null, () => null);
    }, due.atMs - this.nowMs());
  }
}
