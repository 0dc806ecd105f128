import { absenceOf } from '../../../shared/match/absence.js';
import type { Input } from '../../../shared/match/inputs.js';
import { policyOf, versionOf } from '../../../shared/match/terms.js';
import type { SteadyClock } from '../../base/steady-clock.js';
import type { Presence } from '../../cluster/presence.js';
import type { MatchActor } from './match-actor.js';

/** Clients give up on a server that stands still, and it takes this long to notice each one that did. */
const STALL_EXCUSES_MS = 10_000;

/** Turns players' connections into a match's inputs. */
export class Attendance {
  constructor(
    private readonly presence: Presence,
    private readonly clock: SteadyClock,
    private readonly graceMs: number,
  ) {}

  /** Logs each player's going and coming back. `unseen` is for a match that has just begun. */
  track(actor: MatchActor, unseen?: true): void {
    for (const seat of watchedSeats(actor)) {
      void actor.serverInput(seat, () => {
        const away = absenceOf(actor.progress, seat) !== undefined;
        if (away !== this.isOnline(actor, seat) || actor.progress.left.includes(seat)) return null;
        if (away) return { type: 'back' };
        const excused = (versionOf(actor.terms) > 1 && this.clock.sinceStallMs() < STALL_EXCUSES_MS) || undefined;
        return { type: 'away', graceMs: this.graceMs, unseen, excused };
      });
    }
  }

  /** The input with which a match goes on after a restart, a failover or an outage. */
  resumption(actor: MatchActor): Input {
    const absent = watchedSeats(actor).filter((seat) => !this.isOnline(actor, seat));
    return { type: 'resume', absent, graceMs: this.graceMs };
  }

  private isOnline({ header }: MatchActor, seat: number): boolean {
    return this.presence.isOnline(header.players[seat]?.id ?? '');
  }
}

function watchedSeats({ header, terms, progress }: MatchActor): number[] {
  if (policyOf(terms).absence === 'never') return [];
  return header.players.flatMap(({ computer }, seat) => (computer || progress.left.includes(seat) ? [] : [seat]));
}
