import type { Switches } from '../../shared/protocol/accounts.js';
import type { SiteStore } from '../store/site-store.js';

const SAVED_AS = 'switches';
const ALL_ON: Switches = { chat: true, guests: true, signUp: true };

/** What an admin has switched off. Other nodes see a change at their next refresh. */
export class SiteSwitches {
  current = ALL_ON;

  constructor(private readonly site: SiteStore) {}

  async refresh(): Promise<void> {
    this.current = { ...ALL_ON, ...(await this.site.get<Switches>(SAVED_AS)) };
  }

  async change(change: Partial<Switches>): Promise<Switches> {
    await this.refresh();
    const next = { ...this.current, ...change };
    await this.site.set(SAVED_AS, next);
    return (this.current = next);
  }
}
