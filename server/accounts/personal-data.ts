import type { Account } from '../../shared/protocol/accounts.js';
import { OK, type Reply } from '../../shared/protocol/errors.js';
import type { Matches } from '../matches/matches.js';
import type { Records } from '../records/records.js';
import type { Store } from '../store/store.js';
import type { Accounts } from './accounts.js';
import type { UserChanges } from './user-changes.js';

export interface PersonalDataParts {
  store: Store;
  records: Records;
  matches: Matches;
  accounts: Accounts;
  changes: UserChanges;
}

/** Taking one's data away, and erasing it. */
export class PersonalData {
  constructor(private readonly parts: PersonalDataParts) {}

  /** One JSON document, in pieces, because a history can be long. */
  async *export(account: Account): AsyncGenerator<string> {
    const { store, records } = this.parts;
    const user = await store.users.byId(account.id);
    const head = {
      user: account,
      stats: user && (await records.profile(user)).stats,
      tokens: await store.logins.apiTokens(account.id),
      blocked: (await store.users.blockedBy(account.id)).map(({ username }) => username),
      chat: (await store.chat.saidBy(account.id)).map(({ channelId, text, at }) => ({ channelId, text, at })),
    };
    yield `${JSON.stringify(head).slice(0, -1)},"matches":[`;
    let separator = '\n';
    for await (const match of records.wholeHistory(account.id)) {
      yield separator + JSON.stringify(match);
      separator = ',\n';
    }
    yield ']}\n';
  }

  async erase(account: Account, password: string): Promise<Reply> {
    const { accounts, matches, store, changes } = this.parts;
    const confirmed = account.guest ? OK : await accounts.confirmPassword(account, password);
    if (!confirmed.ok) return confirmed;
    await matches.resignCurrent(account.id);
    await store.users.erase(account.id);
    await changes.changed(account.id);
    return OK;
  }
}
