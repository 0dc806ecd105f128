import type { Account } from '../../shared/protocol/accounts.js';
import { OK, type Reply } from '../../shared/protocol/errors.js';
import type { Records } from '../records/records.js';
import type { Store } from '../store/store.js';
import type { Accounts } from './accounts.js';
import type { UserChanges } from './user-changes.js';

/** What one part of the site holds about a person. */
export interface PersonalHolding {
  /** The name of its list in the export, and the items. */
  export?: { name: string; items(userId: string): AsyncIterable<unknown> };
  /** Runs before the account goes, and again if that fails. */
  erase?(userId: string): Promise<void>;
}

export interface PersonalDataParts {
  store: Store;
  records: Records;
  accounts: Accounts;
  changes: UserChanges;
}

/** Taking one's data away, and erasing it. */
export class PersonalData {
  private readonly holdings: PersonalHolding[] = [];

  constructor(private readonly parts: PersonalDataParts) {
    this.include({ export: { name: 'matches', items: (userId) => parts.records.wholeHistory(userId) } });
  }

  include(holding: PersonalHolding): void {
    this.holdings.push(holding);
  }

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
    yield JSON.stringify(head).slice(0, -1);
    for (const list of this.holdings.flatMap((holding) => holding.export ?? [])) {
      yield `,${JSON.stringify(list.name)}:[`;
      let separator = '\n';
      for await (const item of list.items(account.id)) {
        yield separator + JSON.stringify(item);
        separator = ',\n';
      }
      yield ']';
    }
    yield '}\n';
  }

  async erase(account: Account, password: string): Promise<Reply> {
    const { accounts, store, changes } = this.parts;
    const confirmed = account.guest ? OK : await accounts.confirmPassword(account, password);
    if (!confirmed.ok) return confirmed;
    for (const holding of this.holdings) await holding.erase?.(account.id);
    await store.users.erase(account.id);
    await changes.changed(account.id);
    return OK;
  }
}
