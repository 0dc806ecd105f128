import { OK, refuse, type Refusal, type Reply } from '../../shared/protocol/errors.js';
import type { RoundRequest } from '../../shared/protocol/tournament-requests.js';
import { TOURNAMENT_LIMITS } from '../../shared/protocol/tournaments.js';
import type { SiteSwitches } from '../accounts/site-switches.js';
import { SerialByKey } from '../base/serial.js';
import type { Matches } from '../matches/matches.js';
import type { TournamentIndex } from '../store/tournament-index.js';
import { personOf } from '../store/user-store.js';
import { arenaBegun } from './arena.js';
import { hearsSiteBell, resumePlay, ringBell } from './bell.js';
import { withEntrantChange, withEntries, withPresence } from './entries.js';
import type { Ledger, Turn } from './ledger.js';
import type { Registrar } from './registrar.js';
import type { Target, TournamentRequests, Whole } from './requests.js';
import { cancelled, finished, withResult } from './results.js';
import { questionFor, withNextRound, withoutRound, type Question } from './rounds.js';
import { newTournament, withSettings } from './settings.js';
import { invalid, manages, NO_SUCH_ENTRANT, NO_SUCH_TOURNAMENT, NOT_ORGANISER, withEntrants } from './state.js';
import type { Change, State } from './state.js';
import { entrantViews, giveWay, pairingView, roundViews, summaryOf, unhurriedView } from './view.js';

export interface RequestParts {
  ledger: Ledger;
  index: TournamentIndex;
  registrar: Registrar;
  matches: Matches;
  switches: SiteSwitches;
}

const whole = async (change: Change): Whole =>
  change.ok ? { ok: true, tournament: await unhurriedView(change.state) } : change;

async function ask(state: State, request: RoundRequest): Promise<Reply<{ question: Question }>> {
  await giveWay(state);
  const asked = questionFor(state, request);
  await giveWay(state);
  return asked;
}

function managed<Fields>(
  ledger: Ledger,
  { id, actor }: Target,
  make: (state: State, now: number) => Change<Fields> | Promise<Change<Fields>>,
): Promise<Change<Fields>> {
  return ledger.change(id, (state, now) => (manages(state, actor) ? make(state, now) : NOT_ORGANISER));
}

function managedTurn(ledger: Ledger, { id, actor }: Target, work: (turn: Turn) => Promise<Reply>): Whole {
  return ledger.turn(id, async (turn) => {
    const reply = manages(turn.state, actor) ? await work(turn) : NOT_ORGANISER;
    return reply.ok ? whole({ ok: true, state: turn.state }) : reply;
  });
}

export function answerRequests({ ledger, index, registrar, matches, switches }: RequestParts): TournamentRequests {
  const creations = new SerialByKey();
  const switchedOff = ({ head }: State): Refusal | null =>
    head.status === 'open' ? switches.refusalOf(head.setup.game) : null;

  return {
    async get(id) {
      const state = await ledger.read(id);
      return state ? whole({ ok: true, state }) : NO_SUCH_TOURNAMENT;
    },
    async summary(id, briefFor) {
      const state = await ledger.read(id);
      return state && summaryOf(state, briefFor ?? undefined);
    },
    create: (account, request) =>
      creations.run(account.id, async () => {
        if (account.guest) return refuse('forbidden', 'Sign up to organise a tournament.');
        const most = TOURNAMENT_LIMITS.unfinishedPerOrganiser;
        if (!account.admin && (await index.unfinishedBy(account.id)).length >= most)
          return invalid(`An organiser can have ${most} unfinished tournaments. Finish or cancel one first.`);
        const made = newTournament(personOf(account), request, Date.now());
        const refusal = made.ok ? switchedOff(made.state) : null;
        if (made.ok && !refusal) await ledger.add(made.state);
        return refusal ?? whole(made);
      }),
    change: async (target, change) =>
      whole(
        await managed(ledger, target, async (state, now) => {
          const changed = withSettings(state, change, now);
          if (!changed.ok || !change.setup) return changed;
          return switchedOff(changed.state) ?? { ok: true, state: await registrar.withFreshRatings(changed.state) };
        }),
      ),

    async enter({ id, actor }, who) {
      const change = await ledger.change<{ ids: string[] }>(id, async (state) => {
        const found = await ('entry' in who
          ? registrar.named(state, actor, who.entry)
          : registrar.inGroup(state, actor, who.group));
        return found.ok ? withEntries(state, found.newcomers, 'entry' in who ? who.entry.missedPoints : 0) : found;
      });
      if (!change.ok) return change;
      const entered = new Set(change.ids);
      return { ok: true, entrants: entrantViews(change.state).filter((entrant) => entered.has(entrant.id)) };
    },
    async withdraw({ id, actor }, entrantId) {
      const change = await ledger.change(id, (state) => {
        const entrant = state.entrants.find((each) => each.id === entrantId);
        if (!entrant) return NO_SUCH_ENTRANT;
        if (entrant.user?.id !== actor.id && !manages(state, actor)) return NOT_ORGANISER;
        return withEntrantChange(state, entrant, { withdrawn: true });
      });
      return change.ok ? OK : change;
    },
    changeEntrant: async (target, entrantId, change) =>
      whole(
        await managed(ledger, target, (state) => {
          const entrant = state.entrants.find(({ id }) => id === entrantId);
          return entrant ? withEntrantChange(state, entrant, change) : NO_SUCH_ENTRANT;
        }),
      ),
    async remove(userId) {
      for (const id of await index.unfinishedWith(userId)) {
        await ledger.change(id, (state) => {
          const entrant = state.entrants.find(({ user }) => user?.id === userId);
          return { ok: true, state: entrant ? withPresence(state, entrant, false, 'account') : state };
        });
      }
    },

    async forget(id, userId) {
      await ledger.change(id, (state) => {
        const grouped = state.entrants.filter(({ user, final }) => user?.id === userId && final?.group);
        const blanked = grouped.map((entrant) => ({
          ...entrant,
          final: entrant.final && { ...entrant.final, group: null },
        }));
        return { ok: true, state: withEntrants(state, blanked) };
      });
    },

    beginArena: async (target) =>
      whole(
        await managed(
          ledger,
          target,
          async (state, now) => switchedOff(state) ?? arenaBegun(await registrar.withFreshRatings(state), now),
        ),
      ),
    question: ({ id, actor }, request) =>
      ledger.turn(id, async (turn) => {
        if (!manages(turn.state, actor)) return NOT_ORGANISER;
        return switchedOff(turn.state) ?? ask(await registrar.withFreshRatings(turn.state), request);
      }),
    publish: ({ id, actor }, request, { basis, paired }) =>
      ledger.turn(id, async (turn) => {
        if (!manages(turn.state, actor)) return NOT_ORGANISER;
        const state = await registrar.withFreshRatings(turn.state);
        const asked = await ask(state, request);
        if (!asked.ok) return asked;
        if (asked.question.basis !== basis) return { ok: true, round: null };
        const next = withNextRound(state, request, paired, turn.now);
        if (!next.ok) return next;
        const rounds = roundViews(request.preview ? next.state : await turn.commit(next.state));
        return { ok: true, round: rounds[state.rounds.length] ?? null };
      }),
    unpair: async (target, number) => whole(await managed(ledger, target, (state) => withoutRound(state, number))),

    async setResult(target, pairingId, result) {
      const change = await managed(ledger, target, (state, now) => withResult(state, pairingId, result, now));
      if (!change.ok) return change;
      const pairing = change.state.pairings.find(({ id }) => id === pairingId);
      return pairing
        ? { ok: true, pairing: pairingView(pairing, change.state.head.settings.inPerson) }
        : NO_SUCH_TOURNAMENT;
    },
    finish: async (target, request) =>
      whole(await managed(ledger, target, (state, now) => finished(state, request, now))),
    cancel: async (target) => whole(await managed(ledger, target, cancelled)),

    adjourn: (target) => managedTurn(ledger, target, (turn) => ringBell(turn, matches)),
    resume: (target) => managedTurn(ledger, target, (turn) => resumePlay(turn, matches)),
    async hearSiteBell(id) {
      await ledger.turn(id, async (turn) => hearsSiteBell(turn.state) && ringBell(turn, matches));
    },
  };
}
