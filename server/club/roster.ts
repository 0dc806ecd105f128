import { refuse } from '../../shared/protocol/errors.js';
import {
  rosterEntrySchema,
  type Card,
  type CardStep,
  type RosterPreview,
  type RosterRow,
} from '../../shared/protocol/roster.js';
import { cardPassword } from '../accounts/card-password.js';
import { hashPassword } from '../accounts/secrets.js';
import { newId } from '../base/ids.js';
import { takeTurn } from '../base/take-turn.js';
import type { ListedUser, UserStore } from '../store/user-store.js';
import { mapInTurns } from './map-in-turns.js';
import { planRoster, type RosterPlan } from './roster-plan.js';

/** Few, because someone who logs in meanwhile waits behind them. */
const HASHED_AT_ONCE = 2;
const OVERTAKEN = refuse(
  'username-taken',
  'Somebody has just taken one of the usernames. Nobody was created: try again.',
);

type Holder = Pick<ListedUser, 'id' | 'username' | 'displayName' | 'group'> & { password?: string };
type Hashed = Card & { id: string; passwordHash: string };

/**
 * Makes managed accounts and their cards. Nothing is stored before the last step, so a caller who stops listening
 * leaves no account whose password nobody has seen.
 */
export class Roster {
  constructor(private readonly users: UserStore) {}

  plan(rows: RosterRow[]): Promise<RosterPlan> {
    return planRoster(rows, this.users.everyone());
  }

  /** The plan without what only the server should know. */
  async preview(rows: RosterRow[]): Promise<RosterPreview> {
    const { people, problems } = await this.plan(rows);
    return { people: await mapInTurns(people, (entry) => rosterEntrySchema.parse(entry)), problems };
  }

  /** Carries out a plan that has no problems. */
  async *enrol({ people }: RosterPlan): AsyncGenerator<CardStep> {
    const created = people.filter(({ status }) => status === 'created');
    const fresh = await mapInTurns(created, (entry) => ({ ...entry, id: newId() }));
    const moves = people.flatMap(({ status, userId, group }) =>
      status === 'moved' && userId && group ? [{ id: userId, group }] : [],
    );
    const members = yield* hashing(fresh);
    const stored = await this.users.roster.enrol(members, moves);
    await takeTurn();
    yield stored ? cardsOf(members) : { error: OVERTAKEN.error };
  }

  /** Gives new passwords, and ends these people's logins except `keptLoginId`. */
  async *newCards(holders: Holder[], keptLoginId: string): AsyncGenerator<CardStep> {
    const members = yield* hashing(holders);
    await this.users.roster.setPasswords(members, keptLoginId);
    await takeTurn();
    yield cardsOf(members);
  }
}

async function* hashing(holders: Holder[]): AsyncGenerator<CardStep, Hashed[]> {
  const hashed: Hashed[] = [];
  const hash = async ({ id, username, displayName, group, password = cardPassword() }: Holder): Promise<Hashed> => {
    return { id, username, displayName, group, password, passwordHash: await hashPassword(password) };
  };
  while (hashed.length < holders.length) {
    hashed.push(...(await Promise.all(holders.slice(hashed.length, hashed.length + HASHED_AT_ONCE).map(hash))));
    yield { done: hashed.length, total: holders.length };
  }
  return hashed;
}

const cardsOf = (members: Hashed[]): CardStep => ({
  cards: members.map(({ username, displayName, group, password }) => ({ username, displayName, group, password })),
});
