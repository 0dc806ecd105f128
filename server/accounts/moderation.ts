import type { Account } from '../../shared/protocol/accounts.js';
import { refuse, type Reply } from '../../shared/protocol/errors.js';
import { randomText } from '../base/ids.js';
import type { Store } from '../store/store.js';
import { accountOf, type User, type UserChange, type UserStore } from '../store/user-store.js';
import { hashPassword } from './secrets.js';

export async function findUser(users: UserStore, username: string): Promise<Reply<{ user: User }>> {
  const user = await users.byName(username.trim());
  return user ? { ok: true, user } : refuse('not-found', `There is no player called "${username}".`);
}

/** What admins and the command line do to other people's accounts. */
export class Moderation {
  constructor(
    private readonly store: Store,
    private readonly onChange: (userId: string) => Promise<void> = () => Promise.resolve(),
  ) {}

  /** A ban also ends the user's logins and tokens, so that lifting it does not bring them back. */
  set(username: string, change: Pick<UserChange, 'admin' | 'muted' | 'banned'>): Promise<Reply<{ user: Account }>> {
    return this.change(username, change, change.banned === true);
  }

  /** Sets a new random password, which is returned once, and ends the user's logins and tokens. */
  async resetPassword(username: string): Promise<Reply<{ user: Account; password: string }>> {
    const password = [randomText(4), randomText(4), randomText(4)].join('-');
    const changed = await this.change(username, { passwordHash: await hashPassword(password) }, true);
    return changed.ok ? { ...changed, password } : changed;
  }

  private async change(username: string, change: UserChange, logOut: boolean): Promise<Reply<{ user: Account }>> {
    const found = await findUser(this.store.users, username);
    if (!found.ok) return found;
    const { user } = found;
    if (user.deletedAt) return refuse('not-found', `The account "${user.username}" was deleted.`);
    if (user.guest && (change.admin || change.passwordHash))
      return refuse('forbidden', `${user.username} is a guest, and must sign up first.`);
    const changed = await this.store.users.update(user.id, change);
    if (logOut) await this.store.logins.revoke(user.id, 'all');
    await this.onChange(user.id);
    return { ok: true, user: accountOf(changed ?? user) };
  }
}
