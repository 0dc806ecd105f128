import { findGame } from '../../shared/games/catalogue.js';
import { refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Entry } from '../../shared/protocol/tournament-requests.js';
import { findPerson } from '../accounts/find-person.js';
import { currentRating } from '../records/ratings.js';
import type { Store } from '../store/store.js';
import type { Member } from '../store/tournament-store.js';
import { personOf } from '../store/user-store.js';
import type { Newcomer } from './entries.js';
import { fewAtATime } from './few-at-a-time.js';
import { invalid, manages, NOT_ORGANISER, withEntrants, type Actor, type State } from './state.js';

type Newcomers = Reply<{ newcomers: Newcomer[] }>;

const ONLY_ADMIN = refuse('forbidden', 'Only an admin can enter another account. Share the link, and they can join.');

/** Turns a request to enter someone into who that is. */
export class Registrar {
  constructor(private readonly store: Store) {}

  async named(
    state: State,
    actor: NonNullable<Actor>,
    { username, name, rating, group, missedPoints }: Entry,
  ): Promise<Newcomers> {
    if (username !== undefined && name !== undefined) return invalid('Give a username or a name, and not both.');
    const forOrganiser = [name, rating, missedPoints].some((given) => given !== undefined);
    if (forOrganiser && !manages(state, actor)) return NOT_ORGANISER;
    const typed = { rating: rating ?? null, ratingTyped: typeof rating === 'number' };
    if (name !== undefined) return { ok: true, newcomers: [{ user: null, name, group: group ?? null, ...typed }] };

    let user = await this.store.users.byId(actor.id);
    if (username !== undefined && username.toLowerCase() !== user?.usernameKey) {
      if (!actor.admin) return ONLY_ADMIN;
      const found = await findPerson(this.store.users, username);
      if (!found.ok) return found;
      user = found.user;
    }
    if (!user || user.banned || user.deletedAt) return invalid('That account is banned or deleted.');
    const newcomer = await this.newcomer(state, { user: personOf(user), group: user.group });
    return { ok: true, newcomers: [{ ...newcomer, ...(typed.ratingTyped && typed) }] };
  }

  async inGroup(state: State, actor: NonNullable<Actor>, group: string): Promise<Newcomers> {
    if (!actor.admin) return refuse('forbidden', 'Only an admin can enter a group.');
    const { players } = state.head.settings;
    const members = await this.store.tournaments.membersOf(group);
    const eligible = members.filter(({ user }) => players !== (user.bot ? 'people' : 'bots'));
    if (eligible.length === 0) return refuse('not-found', `Nobody in a group called "${group}" can enter.`);
    return { ok: true, newcomers: await fewAtATime(eligible, (member) => this.newcomer(state, member)) };
  }

  /** Until the start, seeds follow the accounts' ratings. */
  async withFreshRatings(state: State): Promise<State> {
    if (state.head.status !== 'open') return state;
    const rated = await fewAtATime(state.entrants, async (entrant) => {
      const rating = entrant.user && !entrant.ratingTyped ? await this.ratingOf(state, entrant.user) : entrant.rating;
      return rating === entrant.rating ? [] : [{ ...entrant, rating }];
    });
    return withEntrants(state, rated.flat());
  }

  private async newcomer(state: State, { user, group }: Member): Promise<Newcomer> {
    return { user, name: user.displayName, group, rating: await this.ratingOf(state, user), ratingTyped: false };
  }

  private async ratingOf({ head }: State, person: NonNullable<Newcomer['user']>): Promise<number | null> {
    const game = findGame(head.setup.game);
    const rating = game && (await currentRating(this.store.records, person, game));
    return rating ? Math.round(rating.rating) : null;
  }
}
