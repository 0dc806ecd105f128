import type { Logger } from 'pino';
import { Accounts } from './accounts/accounts.js';
import { Moderation } from './accounts/moderation.js';
import { OwnedBots } from './accounts/owned-bots.js';
import { PersonalData } from './accounts/personal-data.js';
import { SiteSwitches } from './accounts/site-switches.js';
import { UserChanges } from './accounts/user-changes.js';
import { logFailure } from './base/faults.js';
import { serverGames } from './games/catalogue.js';
import { Chat } from './lobby/chat.js';
import { Studies } from './studies/studies.js';
import { LobbyRequests } from './lobby/lobby-requests.js';
import { LobbyHost } from './lobby/lobby-host.js';
import { Archive } from './matches/archive.js';
import { Computers } from './matches/live/computers.js';
import { Endings } from './matches/endings.js';
import { MatchHost } from './matches/live/match-host.js';
import { Matches } from './matches/matches.js';
import { SlowClock } from './matches/slow/slow-clock.js';
import { addressOf } from './operations/banner.js';
import { clearAway } from './operations/housekeeping.js';
import { listen } from './base/listen.js';
import { reportMetrics } from './operations/metrics-report.js';
import { Metrics } from './operations/metrics.js';
import type { Settings } from './operations/settings.js';
import { Shutdown } from './operations/shutdown.js';
import { createClub } from './club/club.js';
import { Seasons } from './club/seasons.js';
import { openPlatform, type Platform } from './platform.js';
import { placeOf } from './store/open-database.js';
import { Records } from './records/records.js';
import { Tournaments } from './tournaments/tournaments.js';
import type { Services } from './transport/services.js';
import { addRoutes } from './transport/http/app.js';
import { webBuildId } from './transport/http/web-app.js';
import { Connections } from './transport/socket/connections.js';
import { Pinger, PING_ROUND_MS } from './transport/socket/pinger.js';

export interface RunningServer {
  url: string;
  port: number;
  /** Where the site is stored, if it has no account yet. */
  emptySiteAt: string | null;
  /** The secret of the first-run link, if the site has no admin. For the banner, never for the log. */
  firstRunKey: string | null;
  /** Tells the players, stores everything and closes. Live matches resume on the next start, or on another node. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings, logger: Logger): Promise<RunningServer> {
  const shutdown = new Shutdown(logger);
  try {
    const platform = await openPlatform(settings, logger, shutdown);
    const emptySiteAt = (await platform.store.isEmpty()) ? placeOf(settings.DATABASE_URL) : null;
    const { port, firstRunKey } = await wire(platform);
    return {
      url: addressOf(settings.HOST, port, settings.TLS_ENABLED),
      port,
      emptySiteAt,
      firstRunKey,
      stop: () => shutdown.run(),
    };
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}

/** Builds each part from those before it. They are stopped in the opposite order. */
async function wire(platform: Platform): Promise<Pick<RunningServer, 'port' | 'firstRunKey'>> {
  const { settings, logger, shutdown, store, cluster, presence, rooms, limits, clock, gate, app, io, unready, every } =
    platform;

  const strategies = new Map(
    serverGames.flatMap((game) => (game.createComputer ? [[game.id, game.createComputer(logger)] as const] : [])),
  );
  for (const strategy of strategies.values()) shutdown.add(() => strategy.close?.());

  const metrics = new Metrics(() => ({
    connections: io.sockets.sockets.size,
    queueLength: lobbyHost.hosting ? lobbyHost.queue.size : 0,
    activeMatches: host.count,
  }));
  shutdown.add(() => metrics.stop());
  const archive = new Archive(store.archive, rooms);
  const endings = new Endings({ store: store.endings, archive, cluster, rooms, logger });
  const slowClock = new SlowClock(store.site, clock);
  const host: MatchHost = new MatchHost({
    slowClock,
    store: store.live,
    rooms,
    cluster,
    logger,
    presence,
    clock,
    endings,
    computers: new Computers(strategies, logger),
    graceMs: Math.round(settings.RECONNECT_GRACE_SEC * 1000),
    onTick: (latenessMs) => metrics.tick(latenessMs),
  });
  const matches = new Matches({ host, archive, endings, store, cluster, presence, rooms, logger, slowClock });
  const switches = new SiteSwitches(store.site);
  const changes = new UserChanges(store, cluster);
  const tableLifetimeMs = settings.TABLE_EXPIRY_SEC * 1000;
  const lobbyHost: LobbyHost = new LobbyHost({
    store,
    cluster,
    presence,
    rooms,
    matches,
    archive,
    logger,
    ...{ tableLifetimeMs, switches, changes, tablesPerUser: limits.counts.tablesPerUser },
  });
  const lobbyOn = cluster.serve('lobby', new LobbyRequests(lobbyHost));
  const lobby = (): LobbyRequests => lobbyOn(cluster.holderOf('lobby'));

  changes.subscribe(async ({ account, removed }) => {
    if (!removed) return;
    await matches.resignAll(account.id);
    await lobby().remove(account.id);
  });
  const accounts = new Accounts(store, switches, limits, changes);
  const records = new Records(store);
  const personalData = new PersonalData({ store, records, accounts, changes });
  personalData.include({
    export: {
      name: 'tables',
      async *items(userId) {
        yield* (await lobby().standing(userId)).tables;
      },
    },
  });
  personalData.include(matches.personalHolding());
  const studies = new Studies(store.studies);
  personalData.include(studies.personalData);
  const moderation = new Moderation(store, (userId) => changes.changed(userId));
  const club = createClub({ store, cluster, presence, switches, accounts, moderation, personalData });
  const tournaments = new Tournaments({
    store,
    cluster,
    presence,
    rooms,
    matches,
    switches,
    changes,
    personalData,
    logger,
  });
  const services: Services = {
    tournaments,
    games: serverGames,
    ...{ settings, logger, store, limits, metrics, presence, switches, changes, accounts, records, matches, lobby },
    moderation,
    club,
    seasons: new Seasons({
      store: store.seasons,
      finished: (span) => store.tournamentIndex.finished(span),
      members: (userIds) => store.tournaments.members(userIds),
    }),
    personalData,
    bots: new OwnedBots({ store, switches, limits, presence, changes, personalData }),
    studies,
    chat: new Chat({ store, rooms, matches, lobby, switches, limits }),
    unready,
  };

  const pinger = new Pinger(io);
  new Connections(io, services, gate, webBuildId(), pinger);
  await addRoutes(app, services, gate);
  await club.site.refresh();
  if (settings.METRICS_PROMETHEUS_ENABLED)
    shutdown.add(await (await import('./operations/prometheus.js')).servePrometheus(metrics, settings, logger));
  for (const game of serverGames) if (game.listen) shutdown.add(await game.listen(settings, logger));

  shutdown.add(() => lobbyHost.save());
  shutdown.add(() => endings.stop());
  shutdown.add(() => host.stop());
  await cluster.start();
  await host.recover();
  const tidy = async (): Promise<void> => {
    if (!cluster.holds('upkeep')) return;
    const waiting = new Set(await lobby().peopleAtTables());
    await clearAway(store, (userId) => presence.isOnline(userId) || waiting.has(userId));
  };
  await tidy().catch((error: unknown) => logFailure(logger, 'Old data was not cleared away', error));
  const port = await listen(app.server, settings.HOST, settings.PORT, 'PORT');

  cluster.on('beat', () => {
    host.recover().catch((error: unknown) => logFailure(logger, 'Recovery will be tried again', error));
  });
  every(500, 'Meeting slow deadlines', () => matches.round());
  shutdown.add(tournaments.run());
  every(500, 'Delivering endings', () => endings.round());
  every(500, "The lobby's round", () => lobbyHost.round());
  every(PING_ROUND_MS, 'Pinging players', () => pinger.round());
  every(1000, 'Looking for changes to accounts', () => Promise.all([changes.poll(), club.site.refresh()]));
  every(10_000, 'Trimming the live log', () => cluster.holds('upkeep') && store.live.clearEndedInputs());
  every(10 * 60_000, 'Clearing away old data', tidy);
  every(settings.METRICS_LOG_INTERVAL_MS, 'Reporting metrics', () => reportMetrics(metrics, settings, logger));
  shutdown.add(() =>
    io.local.emit('server:stopping', { message: 'The server is restarting. Matches carry on when it is back.' }),
  );
  return { port, firstRunKey: await club.firstRun.newKey() };
}
