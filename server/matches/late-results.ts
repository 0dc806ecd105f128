import type { Logger } from 'pino';
import type { Cluster } from '../cluster/cluster.js';
import { errorMessage } from '../errors.js';
import type { Rooms } from '../rooms.js';
import type { ArchiveStore } from '../store/archive-store.js';
import { Announcer } from './announcer.js';
import type { Archive } from './archive.js';
import type { MatchHost } from './match-host.js';

/** Longer than a node can be silent before it is struck off. */
const LOOK_BACK_MS = 8000;

interface Parts {
  cluster: Cluster;
  host: MatchHost;
  archive: Archive;
  ended: ArchiveStore;
  rooms: Rooms;
  log: Logger;
}

/**
 * A result can be stored and never told: its node died in between, or never heard that the commit had succeeded. A
 * live match mends that by resuming, but an ended one has no owner left, so it is announced again from here.
 */
export function announceLateResults({ cluster, host, archive, ended, rooms, log }: Parts): void {
  const announce = async (matchIds: string[] | Promise<string[]>): Promise<void> => {
    try {
      for (const id of await matchIds) {
        const match = await archive.find(id);
        if (match) new Announcer(rooms, match).update();
      }
    } catch (error) {
      log.warn(`Results could not be announced again: ${errorMessage(error)}`);
    }
  };
  host.on('lost', (matchId) => void (cluster.alone && announce([matchId])));

  let known: readonly string[] = [];
  let beatAt = Date.now();
  let wasDown = false;
  cluster.on('down', () => (wasDown = true));
  cluster.on('beat', () => {
    const troubled = wasDown || known.some((nodeId) => !cluster.nodeIds.includes(nodeId));
    if (troubled && cluster.lobbyNodeId === cluster.nodeId)
      void announce(ended.endedSince(new Date(beatAt - LOOK_BACK_MS)));
    [known, beatAt, wasDown] = [cluster.nodeIds, Date.now(), false];
  });
}
