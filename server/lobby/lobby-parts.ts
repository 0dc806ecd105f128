import type { Logger } from 'pino';
import type { SiteSwitches } from '../accounts/site-switches.js';
import type { UserChanges } from '../accounts/user-changes.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Presence } from '../cluster/presence.js';
import type { Rooms } from '../cluster/rooms.js';
import type { Archive } from '../matches/archive.js';
import type { Matches } from '../matches/matches.js';
import type { Store } from '../store/store.js';

/** What the lobby needs of the rest of the server. */
export interface LobbyParts {
  store: Store;
  cluster: Cluster;
  presence: Presence;
  rooms: Rooms;
  matches: Matches;
  archive: Archive;
  switches: SiteSwitches;
  changes: UserChanges;
  logger: Logger;
  tableLifetimeMs: number;
  tablesPerUser: number;
}
