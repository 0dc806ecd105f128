import type { Account, UserEdit } from '../../shared/protocol/accounts.js';
import { OK, refuse, type Refusal, type Reply } from '../../shared/protocol/errors.js';
import type { Identity } from '../store/login-store.js';
import type { Store } from '../store/store.js';
import { accountOf, type User, type UserStore } from '../store/user-store.js';
import { cardPassword } from './card-password.js';
import { hashPassword } from './secrets.js';

export const LAST_ADMIN = refuse('forbidden', 'The site needs an admin. Make someone else one first.');

export async function findUser(users: UserStore, username: string): Promise<Reply<{ user: User }>> {
  const user = await users.byName(username.trim());
  return user ? { ok: true, user } : refuse('not-found', `There is no player called "${username}".`);
}

const signUpFirst = ({ username }: User): Refusal =>
  refuse('forbidden', `${username} is a guest, and must sign up first.`);

/** What admins and the command line do to accounts. `by` is the admin; the command line has none, and no limits. */
export class Moderation {
  constructor(
    private readonly store: Store,
    private readonly onChange: (userId: string) => Promise<void> = () => Promise.resolve(),
  ) {}

  /** Someone whose account has not been deleted. */
  async find(username: string): Promise<Reply<{ user: User }>> {
    const found = await findUser(this.store.users, username);
    if (found.ok && found.user.deletedAt)
      return refuse('not-found', `The account "${found.user.username}" was deleted.`);
    return found;
  }

  /** Whether an edit suits its subject, which is all that can be known before it is made. */
  check(user: User, edit: UserEdit, by?: Identity): Reply {
    if (user.guest && (edit.admin || edit.group)) return signUpFirst(user);
    if (user.ownerId && edit.admin) return refuse('forbidden', `${user.username} is a bot, and cannot be an admin.`);
    if (edit.banned && user.id === by?.account.id) return refuse('forbidden', 'You cannot ban yourself.');
    return OK;
  }

  /** A ban also ends the user's logins and tokens, so that lifting it does not bring them back. */
  async set(username: string, edit: UserEdit, by?: Identity): Promise<Reply<{ user: Account }>> {
    const found = await this.find(username);
    if (!found.ok) return found;
    const { user } = found;
    const suits = this.check(user, edit, by);
    if (!suits.ok) return suits;
    const { users, logins } = this.store;
    const removesAdmin = by && user.admin && (edit.admin === false || edit.banned);
    const changed = await (removesAdmin ? users.updateUnlessLastAdmin(user.id, edit) : users.update(user.id, edit));
    if (!changed) return LAST_ADMIN;
    if (edit.banned) await logins.revoke(user.id, 'all');
    await this.onChange(user.id);
    return { ok: true, user: accountOf(changed) };
  }

  /** Sets a new random password, which is returned once, and ends every login and token but the one that asked. */
  async resetPassword(username: string, by?: Identity): Promise<Reply<{ user: Account; password: string }>> {
    const found = await this.find(username);
    if (!found.ok) return found;
    const { user } = found;
    if (user.guest) return signUpFirst(user);
    if (user.ownerId) return refuse('forbidden', `${user.username} is a bot, and has a token in place of a password.`);
    const password = cardPassword();
    await this.store.users.roster.setPasswords(
      [{ id: user.id, passwordHash: await hashPassword(password) }],
      by?.loginId,
    );
    await this.onChange(user.id);
    return { ok: true, user: accountOf(user), password };
  }
}
