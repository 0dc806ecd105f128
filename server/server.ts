import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { Accounts } from './accounts/accounts.js';
import { Moderation } from './accounts/moderation.js';
import { PersonalData } from './accounts/personal-data.js';
import { SiteSwitches } from './accounts/site-switches.js';
import { UserChanges } from './accounts/user-changes.js';
import type { Cluster } from './cluster/cluster.js';
import { SoloCluster } from './cluster/solo-cluster.js';
import { SteadyClock } from './base/steady-clock.js';
import { logFailure } from './base/faults.js';
import { Presence } from './cluster/presence.js';
import { SharedCluster } from './cluster/shared-cluster.js';
import { serverGames } from './games/catalogue.js';
import { randomText } from './base/ids.js';
import { Chat } from './lobby/chat.js';
import { LobbyRequests } from './lobby/lobby-requests.js';
import { LobbyHost } from './lobby/lobby-host.js';
import { Archive } from './matches/archive.js';
import { Computers } from './matches/live/computers.js';
import { Endings } from './matches/endings.js';
import { MatchHost } from './matches/live/match-host.js';
import { Matches } from './matches/matches.js';
import { addressOf } from './operations/banner.js';
import { clearAway } from './operations/housekeeping.js';
import { Limits, SIZES } from './base/limits.js';
import { listen } from './base/listen.js';
import { reportMetrics } from './operations/metrics-report.js';
import { Metrics } from './operations/metrics.js';
import type { Settings } from './operations/settings.js';
import { Shutdown } from './operations/shutdown.js';
import { loadTls } from './operations/tls.js';
import { Records } from './records/records.js';
import { repeat } from './base/repeat.js';
import { Rooms } from './cluster/rooms.js';
import type { Services } from './transport/services.js';
import { isPostgres } from './store/database.js';
import { openDatabase } from './store/open-database.js';
import { lockForServing } from './store/database-lock.js';
import { createStore } from './store/store.js';
import { Gate } from './transport/gate.js';
import { addRoutes, createApp } from './transport/http/app.js';
import { webBuildId } from './transport/http/web-app.js';
import type { SocketServer } from './transport/socket/client-socket.js';
import { Connections } from './transport/socket/connections.js';
import { parser } from './transport/socket/parser.js';
import { Pinger, PING_ROUND_MS } from './transport/socket/pinger.js';

export interface RunningServer {
  url: string;
  port: number;
  /** Tells the players, stores everything and closes. Live matches resume on the next start, or on another node. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings, logger: Logger): Promise<RunningServer> {
  const shutdown = new Shutdown(logger);
  try {
    const port = await wire(settings, logger, shutdown);
    return { url: addressOf(settings.HOST, port, settings.TLS_ENABLED), port, stop: () => shutdown.run() };
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}

/** Builds each part from those before it. They are stopped in the opposite order. */
async function wire(settings: Settings, logger: Logger, shutdown: Shutdown): Promise<number> {
  const { DATABASE_URL, REDIS_URL } = settings;
  const every = (ms: number, name: string, task: () => unknown): void => shutdown.add(repeat(logger, name, ms, task));
  const tls = loadTls(settings);
  shutdown.add(await lockForServing(DATABASE_URL, Boolean(REDIS_URL)));

  const nodeId = REDIS_URL ? randomText(8) : 'alone';
  const store = createStore(await openDatabase(DATABASE_URL, (message) => logger.info(message)), nodeId);
  shutdown.add(() => store.close());
  const aloneOnPostgres = !REDIS_URL && isPostgres(DATABASE_URL);
  if (aloneOnPostgres) await store.nodes.clear();

  const gate = new Gate(settings);
  const app = createApp(tls);
  const io: SocketServer = new Server(app.server, {
    serveClient: false,
    parser,
    maxHttpBufferSize: SIZES.frameBytes,
    connectTimeout: 10_000,
    allowRequest: (request, decide) => decide(null, gate.allowsOrigin(request)),
  });
  const redis = REDIS_URL ? await (await import('./cluster/redis.js')).linkRedis(REDIS_URL, io) : null;
  shutdown.add(() => redis?.close());
  shutdown.add(() => app.close());
  shutdown.add(() => closeSockets(io));
  const cluster: Cluster = redis
    ? new SharedCluster(nodeId, store.nodes, redis, io, logger)
    : new SoloCluster(nodeId, logger, aloneOnPostgres ? () => store.check() : undefined);
  shutdown.add(() => cluster.stop());

  const strategies = new Map(
    serverGames.flatMap((game) => (game.createComputer ? [[game.id, game.createComputer(logger)] as const] : [])),
  );
  for (const strategy of strategies.values()) shutdown.add(() => strategy.close?.());

  const rooms = new Rooms(io, cluster);
  const presence = new Presence(cluster);
  const limits = new Limits(settings.RATE_LIMITS, redis?.client);
  const metrics = new Metrics(() => ({
    connections: io.sockets.sockets.size,
    queueLength: lobbyHost.hosting ? lobbyHost.queue.size : 0,
    activeMatches: host.count,
  }));
  const clock = new SteadyClock();
  shutdown.add(() => clock.stop());
  const archive = new Archive(store.archive, rooms);
  const endings = new Endings({ store: store.endings, archive, cluster, rooms, logger });
  const host: MatchHost = new MatchHost({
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
  const matches = new Matches({ host, archive, endings, store, cluster, presence });
  const tableLifetimeMs = settings.TABLE_EXPIRY_SEC * 1000;
  const lobbyHost: LobbyHost = new LobbyHost({
    store,
    cluster,
    presence,
    rooms,
    matches,
    archive,
    logger,
    tableLifetimeMs,
  });
  const lobbyOn = cluster.serve('lobby', new LobbyRequests(lobbyHost, store, matches, limits.counts.tablesPerUser));
  const lobby = (): LobbyRequests => lobbyOn(cluster.holderOf('lobby'));

  const switches = new SiteSwitches(store.site);
  const changes = new UserChanges(store, cluster);
  changes.subscribe(async ({ account, removed }) => {
    if (!removed) return;
    await matches.resignAll(account.id);
    await lobby().remove(account.id);
  });
  const accounts = new Accounts(store, switches, limits, changes);
  const records = new Records(store);
  const personalData = new PersonalData({ store, records, accounts, changes });
  personalData.include({ erase: (userId) => matches.resignAll(userId) });
  const services: Services = {
    games: serverGames,
    ...{ settings, logger, store, limits, metrics, presence, switches, changes, accounts, records, matches, lobby },
    moderation: new Moderation(store, (userId) => changes.changed(userId)),
    personalData,
    chat: new Chat({ store, rooms, matches, lobby, switches, limits }),
    async unready() {
      if (shutdown.begun) return 'The server is stopping.';
      if (redis && !redis.connected) return 'Redis is away.';
      return cluster.up
        ? store.check().then(
            () => null,
            () => 'The database is not taking writes.',
          )
        : 'The database is away.';
    },
  };

  const pinger = new Pinger(io);
  new Connections(io, services, gate, webBuildId(), pinger);
  await addRoutes(app, services, gate);
  await switches.refresh();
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
  every(500, 'Delivering endings', () => endings.round());
  every(500, "The lobby's round", () => lobbyHost.round());
  every(PING_ROUND_MS, 'Pinging players', () => pinger.round());
  every(1000, 'Looking for changes to accounts', () => Promise.all([changes.poll(), switches.refresh()]));
  every(10_000, 'Trimming the live log', () => cluster.holds('upkeep') && store.live.clearEndedInputs());
  every(10 * 60_000, 'Clearing away old data', tidy);
  every(settings.METRICS_LOG_INTERVAL_MS, 'Reporting metrics', () => reportMetrics(metrics, settings, logger));
  shutdown.add(() =>
    io.local.emit('server:stopping', { message: 'The server is restarting. Matches carry on when it is back.' }),
  );
  return port;
}

/** Closes the transports, once what is queued on them has gone. Clients take that as a reason to reconnect. */
async function closeSockets(io: SocketServer): Promise<void> {
  for (const socket of io.sockets.sockets.values()) socket.conn.close();
  for (let waited = 0; io.engine.clientsCount > 0 && waited < 500; waited += 10)
    await new Promise((resolve) => setTimeout(resolve, 10));
  io.engine.close();
}
