import { Accounts } from '../accounts/accounts.js';
import { Moderation } from '../accounts/moderation.js';
import { OwnedBots } from '../accounts/owned-bots.js';
import { PersonalData } from '../accounts/personal-data.js';
import { SiteSwitches } from '../accounts/site-switches.js';
import { UserChanges } from '../accounts/user-changes.js';
import { createClub } from '../club/club.js';
import { Seasons } from '../club/seasons.js';
import { Chat } from '../lobby/chat.js';
import { LobbyHost } from '../lobby/lobby-host.js';
import { LobbyRequests } from '../lobby/lobby-requests.js';
import { Records } from '../records/records.js';
import { Studies } from '../studies/studies.js';
import { Tournaments } from '../tournaments/tournaments.js';
import type { Services } from '../transport/services.js';
import type { MatchService } from './match-service.js';
import type { Platform } from './platform.js';

export type Features = Omit<Services, keyof Platform | 'games' | 'metrics'> & { lobbyHost: LobbyHost };

/** Builds the features on the match service, and hands each what it needs of the others. */
export function wireFeatures(platform: Platform, { matches, archive }: MatchService): Features {
  const { settings, store, cluster, limits } = platform;
  const switches = new SiteSwitches(store.site);
  const changes = new UserChanges(store, cluster);
  const accounts = new Accounts(store, switches, limits, changes);
  const records = new Records(store);
  const personalData = new PersonalData({ store, records, accounts, changes });
  const moderation = new Moderation(store, (userId) => changes.changed(userId));
  const common = { matches, switches, changes, accounts, records, personalData, moderation };
  const parts = { ...platform, ...common };

  const lobbyHost = new LobbyHost({
    ...parts,
    archive,
    tableLifetimeMs: settings.TABLE_EXPIRY_SEC * 1000,
    tablesPerUser: limits.counts.tablesPerUser,
  });
  const lobbyOn = cluster.serve('lobby', new LobbyRequests(lobbyHost));
  const lobby = (): LobbyRequests => lobbyOn(cluster.holderOf('lobby'));
  changes.subscribe(async ({ account, removed }) => {
    if (!removed) return;
    await matches.resignAll(account.id);
    await lobby().remove(account.id);
  });

  const studies = new Studies(store.studies);
  async function* tablesOf(userId: string): AsyncIterable<unknown> {
    yield* (await lobby().standing(userId)).tables;
  }
  personalData.include({ export: { name: 'tables', items: tablesOf } });
  personalData.include(matches.personalHolding());
  personalData.include(studies.personalData);

  return {
    ...common,
    lobbyHost,
    lobby,
    studies,
    chat: new Chat({ ...parts, lobby }),
    club: createClub(parts),
    tournaments: new Tournaments(parts),
    bots: new OwnedBots(parts),
    seasons: new Seasons({
      store: store.seasons,
      finished: (span) => store.tournamentIndex.finished(span),
      members: (userIds) => store.tournaments.members(userIds),
    }),
  };
}
