import { EventEmitter } from 'node:events';
import { beginMatch } from '../../shared/match/progress.js';
import { NOT_A_PLAYER } from '../../shared/match/reducer.js';
import { replay } from '../../shared/match/replay.js';
import { OK, refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Match } from '../../shared/protocol/match.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import type { Presence } from '../cluster/presence.js';
import { Outage } from '../errors.js';
import { Serial } from '../serial.js';
import { isUniqueViolation } from '../store/faults.js';
import type { StoredLiveMatch } from '../store/live-match-store.js';
import { decodeLog, joinEntries, type MatchHeader } from '../store/match-format.js';
import type { CommandRequest } from './commands.js';
import type { Computers } from './computers.js';
import { MatchActor, type Stage } from './match-actor.js';
import { matchOf, seatOf, termsOf } from './match-record.js';

/** In a cluster each node takes a few orphans at a time, so that they spread. */
const CLAIMS_PER_ROUND = 200;

export interface HostParts extends Omit<Stage, 'onChange' | 'onPause'> {
  presence: Presence;
  computers: Computers;
  graceMs: number;
}

/** The live matches that this node runs. Its methods answer null for a match that is not here. */
export class MatchHost extends EventEmitter<{ roster: []; lost: [matchId: string] }> {
  private readonly actors = new Map<string, MatchActor>();
  private readonly byUser = new Map<string, MatchActor>();
  private readonly starting = new Set<string>();
  private readonly recoveries = new Serial();
  private readonly stage: Stage;
  private inDoubt = true;
  private stopped = false;

  constructor(private readonly parts: HostParts) {
    super();
    this.stage = { ...parts, onChange: (actor) => this.changed(actor), onPause: (actor) => this.paused(actor) };
    parts.presence.on('change', (userId) => this.trackAbsence(this.byUser.get(userId)));
    parts.cluster.on('down', () => this.pauseAll());
  }

  /** Stops every clock until the next recovery. */
  pauseAll(): void {
    for (const actor of this.actors.values()) actor.pause();
  }

  get count(): number {
    return this.actors.size;
  }

  matchIdOf(userId: string): string | null {
    return this.byUser.get(userId)?.header.id ?? null;
  }

  has(matchId: string): boolean {
    return this.actors.has(matchId);
  }

  async start(header: MatchHeader): Promise<Reply> {
    if (this.stopped || !this.parts.cluster.up) throw new Outage('This node takes no new matches');
    const terms = termsOf(header);
    const progress = beginMatch(terms);
    this.starting.add(header.id);
    try {
      await this.parts.store.commit({ type: 'start', header });
    } catch (error) {
      if (isUniqueViolation(error))
        return refuse('already-playing', 'One of the players has just started another match.');
      this.inDoubt = true;
      throw new Outage('The start of a match was not stored', { cause: error });
    } finally {
      this.starting.delete(header.id);
    }
    if (!this.stopped) this.open(this.install(new MatchActor(this.stage, header, terms, progress, [])));
    return OK;
  }

  command(request: CommandRequest): Promise<ReplyOf<'match:command'> | null> {
    const paused = this.actors.get(request.matchId)?.paused;
    return paused ? this.recover().then(() => this.deliver(request)) : this.deliver(request);
  }

  private deliver(request: CommandRequest): Promise<ReplyOf<'match:command'> | null> {
    const actor = this.actors.get(request.matchId);
    if (!actor) return Promise.resolve(null);
    const seat = seatOf(actor.header, request.userId);
    return seat === null ? Promise.resolve(NOT_A_PLAYER) : actor.command(seat, request);
  }

  snapshot(matchId: string, userId: string | null): Promise<Match | null> {
    const actor = this.actors.get(matchId);
    const { cluster } = this.parts;
    if (!actor || (!cluster.alone && (actor.paused || !cluster.up))) return Promise.resolve(null);
    return Promise.resolve(matchOf(actor, seatOf(actor.header, userId)));
  }

  async cancel(matchId: string): Promise<Reply | null> {
    const actor = this.actors.get(matchId);
    return actor ? ((await actor.note(null, () => ({ type: 'cancel', reason: 'admin' }))) ?? OK) : null;
  }

  /** Rebuilds, from their logs, the matches that this node should be running and is not. */
  recover(): Promise<void> {
    return this.recoveries.run(async () => {
      const { cluster, store } = this.parts;
      if (this.stopped || !cluster.up || (cluster.alone && !this.inDoubt)) return;
      this.inDoubt = false;
      try {
        const stale = [...this.actors.values()].filter((actor) => actor.paused);
        const owned = await store.claimOrphans(cluster.alone ? 2 ** 31 - 1 : CLAIMS_PER_ROUND);
        const idle = (id: string): boolean => !this.starting.has(id) && (this.actors.get(id)?.paused ?? true);
        const loaded = await store.loadOwned(owned.filter(idle));
        await Promise.all(loaded.map((match) => this.resume(match)));
        for (const actor of stale) {
          this.remove(actor);
          if (!this.has(actor.header.id)) this.emit('lost', actor.header.id);
        }
      } catch (error) {
        this.inDoubt = true;
        throw error;
      }
    });
  }

  /** Stores the time of the stop and the last real-time inputs, then lets every match go. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.recoveries.run(() => Promise.resolve());
    const rest = async (actor: MatchActor): Promise<void> => {
      await actor.note(null, () => ({ type: 'pause' }));
      actor.pause();
    };
    await Promise.all([...this.actors.values()].map(rest));
  }

  private async resume(stored: StoredLiveMatch): Promise<void> {
    const actor = await this.rebuild(stored);
    if (!actor) return;
    this.install(actor);
    const refusal = await actor.note(null, () => ({ type: 'resume' }));
    if (!refusal && !actor.ending) this.open(actor);
  }

  /** A log that no longer replays costs its own match and no other. It is archived as it is, marked aborted. */
  private async rebuild({ header, entries }: StoredLiveMatch): Promise<MatchActor | null> {
    const log = joinEntries(entries);
    try {
      const terms = termsOf(header);
      return new MatchActor(this.stage, header, terms, replay(terms, decodeLog(log)), entries);
    } catch (error) {
      this.parts.log.error({ err: error, matchId: header.id }, 'A match could not be rebuilt, and was aborted');
      await this.parts.store.commit({
        type: 'end',
        header,
        log,
        ending: { outcome: null, abortReason: 'fault' },
        results: [],
      });
      return null;
    }
  }

  private install(actor: MatchActor): MatchActor {
    this.actors.set(actor.header.id, actor);
    actor.header.players.forEach(({ id, computer }, seat) => {
      if (!computer && !actor.progress.left.includes(seat)) this.byUser.set(id, actor);
    });
    return actor;
  }

  private open(actor: MatchActor): void {
    if (!this.parts.cluster.up) return actor.pause();
    actor.announcer.start();
    this.trackAbsence(actor, actor.progress.seq === 0 || undefined);
    this.parts.computers.prompt(actor);
    this.emit('roster');
  }

  private changed(actor: MatchActor): void {
    if (actor.ending) return this.remove(actor);
    if (actor.progress.left.length > 0) this.release(actor, actor.progress.left);
    this.parts.computers.prompt(actor);
  }

  private paused(actor: MatchActor): void {
    this.inDoubt = true;
    if (this.parts.cluster.leased && !this.stopped) actor.announcer.update();
  }

  private remove(actor: MatchActor): void {
    if (this.actors.get(actor.header.id) !== actor) return;
    this.actors.delete(actor.header.id);
    this.release(
      actor,
      actor.header.players.map((_, seat) => seat),
    );
    this.emit('roster');
  }

  private release(actor: MatchActor, seats: number[]): void {
    const userIds = seats
      .flatMap((seat) => actor.header.players[seat]?.id ?? [])
      .filter((id) => this.byUser.get(id) === actor);
    for (const id of userIds) this.byUser.delete(id);
    if (!actor.paused) this.parts.rooms.setPlaying(userIds, false);
  }

  /** Logs each player's going and coming back. */
  private trackAbsence(actor: MatchActor | undefined, unseen?: true): void {
    if (!actor?.terms.game.conduct.abandonment) return;
    const { presence, graceMs } = this.parts;
    actor.header.players.forEach(({ id, computer }, seat) => {
      if (computer) return;
      void actor.note(seat, () => {
        const away = actor.progress.away.some((absence) => absence.seat === seat);
        if (away !== presence.isOnline(id) || actor.progress.left.includes(seat)) return null;
        return away ? { type: 'back' } : { type: 'away', graceMs, unseen };
      });
    });
  }
}
