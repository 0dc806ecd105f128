import type { People, PeopleQuery } from '../../shared/protocol/club.js';
import { nameKey } from '../../shared/text/names.js';
import { takeTurn } from '../base/take-turn.js';
import type { Presence } from '../cluster/presence.js';
import type { Store } from '../store/store.js';
import { accountOf, type ListedUser, type User } from '../store/user-store.js';

const PAGE_SIZE = 50;

const { compare } = new Intl.Collator('en', { numeric: true });

/** Searching also overlooks accents, so that "reti" finds Réti. */
const searchKey = (text: string): string => nameKey(text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));

function fitting(typed: string): (user: ListedUser) => boolean {
  const text = searchKey(typed);
  const handle = text.replace(/^@/, '');
  return ({ username, displayName }) =>
    text === '' || username.toLowerCase().includes(handle) || searchKey(displayName).includes(text);
}

const byGroupAndName = (a: ListedUser, b: ListedUser): number =>
  Number(a.group === null) - Number(b.group === null) ||
  (a.group === b.group ? 0 : compare(a.group ?? '', b.group ?? '')) ||
  compare(a.displayName, b.displayName);

/** Everyone on the site, as an admin looks through them. */
export class Directory {
  constructor(
    private readonly store: Store,
    private readonly presence: Presence,
  ) {}

  /** Members by group and name, then guests, newest first. */
  async page({ q, group, page }: PeopleQuery): Promise<People> {
    const { found, sizes } = await this.look(q, group);
    const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
    const shown = Math.min(page, pages);
    const users = await this.whole(found.slice((shown - 1) * PAGE_SIZE, shown * PAGE_SIZE));
    const playing = await this.store.users.playingAmong(users.map(({ id }) => id));
    return {
      people: users.map((user) => ({
        ...accountOf(user),
        online: this.presence.isOnline(user.id),
        playing: playing.has(user.id),
      })),
      total: found.length,
      page: shown,
      pages,
      groups: [...sizes].map(([name, size]) => ({ name, size })).sort((a, b) => compare(a.name, b.name)),
    };
  }

  async search(text: string, limit: number): Promise<User[]> {
    return this.whole((await this.look(text)).found.slice(0, limit));
  }

  async membersOf(group: string): Promise<ListedUser[]> {
    return (await this.look('', group)).found;
  }

  private async look(text: string, group?: string): Promise<{ found: ListedUser[]; sizes: Map<string, number> }> {
    const fits = fitting(text);
    const [members, guests]: [ListedUser[], ListedUser[]] = [[], []];
    const sizes = new Map<string, number>();
    for await (const user of this.store.users.everyone()) {
      if (user.deleted) continue;
      if (user.group !== null) sizes.set(user.group, (sizes.get(user.group) ?? 0) + 1);
      if ((group === undefined || user.group === group) && fits(user)) (user.guest ? guests : members).push(user);
    }
    members.sort(byGroupAndName);
    await takeTurn();
    return { found: members.concat(guests.reverse()), sizes };
  }

  private async whole(listed: ListedUser[]): Promise<User[]> {
    const users = await this.store.users.byIds(listed.map(({ id }) => id));
    return listed.flatMap(({ id }) => users.find((user) => user.id === id) ?? []);
  }
}
