import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { Accounts } from './accounts/accounts.js';
import { Moderation } from './accounts/moderation.js';
import { PersonalData } from './accounts/personal-data.js';
import { SiteSwitches } from './accounts/site-switches.js';
import { UserChanges } from './accounts/user-changes.js';
import { SoloCluster, type Cluster } from './cluster/cluster.js';
import { Presence } from './cluster/presence.js';
import { SharedCluster } from './cluster/shared-cluster.js';
import { serverGames } from './games/catalogue.js';
import { randomText } from './ids.js';
import { Chat } from './lobby/chat.js';
import { LobbyDesk } from './lobby/desk.js';
import { LobbyHost } from './lobby/lobby-host.js';
import { Archive } from './matches/archive.js';
import { Computers } from './matches/computers.js';
import { announceLateResults } from './matches/late-results.js';
import { MatchHost } from './matches/match-host.js';
import { Matches } from './matches/matches.js';
import { addressOf } from './operations/banner.js';
import { clearAway } from './operations/housekeeping.js';
import { Limits, SIZES } from './operations/limits.js';
import { listen } from './operations/listen.js';
import { reportMetrics } from './operations/metrics-report.js';
import { Metrics } from './operations/metrics.js';
import type { Settings } from './operations/settings.js';
import { Shutdown } from './operations/shutdown.js';
import { loadTls } from './operations/tls.js';
import { Records } from './records/records.js';
import { repeat } from './repeat.js';
import { Rooms } from './rooms.js';
import type { Services } from './services.js';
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
import { Pulse, PULSE_ROUND_MS } from './transport/socket/pulse.js';

export interface RunningServer {
  url: string;
  port: number;
  /** Tells the players, stores everything and closes. Live matches resume on the next start, or on another node. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings, log: Logger): Promise<RunningServer> {
  const shutdown = new Shutdown(log);
  try {
    const port = await wire(settings, log, shutdown);
    return { url: addressOf(settings.HOST, port, settings.TLS_ENABLED), port, stop: () => shutdown.run() };
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}

/** Builds each part from those before it. They are stopped in the opposite order. */
async function wire(settings: Settings, log: Logger, shutdown: Shutdown): Promise<number> {
  const { DATABASE_URL, REDIS_URL } = settings;
  const every = (ms: number, name: string, task: () => unknown): void => shutdown.add(repeat(log, name, ms, task));
  const tls = loadTls(settings);
  shutdown.add(await lockForServing(DATABASE_URL, Boolean(REDIS_URL)));

  const nodeId = REDIS_URL ? randomText(8) : 'alone';
  const store = createStore(await openDatabase(DATABASE_URL, (message) => log.info(message)), nodeId);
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
  const cluster: Cluster = redis ? new SharedCluster(nodeId, store.nodes, redis, io, log) : new SoloCluster(nodeId);
  shutdown.add(() => cluster.stop());

  const strategies = new Map(
    serverGames.flatMap((game) => (game.createComputer ? [[game.id, game.createComputer(log)] as const] : [])),
  );
  for (const strategy of strategies.values()) shutdown.add(() => strategy.close?.());

  const rooms = new Rooms(io, cluster.alone);
  const presence = new Presence(cluster);
  const limits = new Limits(settings.RATE_LIMITS, redis?.client);
  const metrics = new Metrics(() => ({
    connections: io.sockets.sockets.size,
    queueLength: lobby.hosting ? lobby.queue.size : 0,
    activeMatches: host.count,
  }));
  const host: MatchHost = new MatchHost({
    store: store.live,
    rooms,
    cluster,
    log,
    presence,
    computers: new Computers(strategies, log),
    graceMs: Math.round(settings.RECONNECT_GRACE_SEC * 1000),
    onTick: (latenessMs) => metrics.tick(latenessMs),
  });
  const archive = new Archive(store.archive);
  const matches = new Matches(host, archive, store, cluster, presence);
  announceLateResults({ cluster, host, archive, ended: store.archive, rooms, log });
  const lobby: LobbyHost = new LobbyHost({
    store,
    cluster,
    presence,
    rooms,
    host,
    matches,
    archive,
    log,
    tableLifetimeMs: settings.TABLE_EXPIRY_SEC * 1000,
  });
  const deskOn = cluster.serve('lobby', new LobbyDesk(lobby, store, matches, limits.counts.tablesPerUser));
  const desk = (): LobbyDesk => deskOn(cluster.lobbyNodeId);

  const switches = new SiteSwitches(store.site);
  const changes = new UserChanges(store, cluster);
  changes.subscribe(async ({ account, removed }) => {
    if (!removed) return;
    await matches.resignCurrent(account.id);
    await desk().remove(account.id);
  });
  const accounts = new Accounts(store, switches, limits, changes);
  const records = new Records(store);
  const services: Services = {
    ...{ settings, log, store, limits, metrics, presence, switches, changes, accounts, records, matches, desk },
    moderation: new Moderation(store, (userId) => changes.changed(userId)),
    personalData: new PersonalData({ store, records, matches, accounts, changes }),
    chat: new Chat({ store, rooms, matches, desk, switches, limits }),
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

  const pulse = new Pulse(io);
  new Connections(io, services, gate, webBuildId(), pulse);
  await addRoutes(app, services, gate);
  await switches.refresh();
  if (settings.METRICS_PROMETHEUS_ENABLED)
    shutdown.add(await (await import('./operations/prometheus.js')).servePrometheus(metrics, settings, log));
  for (const game of serverGames) if (game.listen) shutdown.add(await game.listen(settings, log));

  shutdown.add(() => lobby.save());
  shutdown.add(() => host.stop());
  await cluster.start();
  await host.recover();
  const tidy = async (): Promise<void> => {
    await lobby.ready();
    await clearAway(store, (userId) => presence.isOnline(userId) || lobby.tables.open.of(userId).length > 0);
  };
  if (cluster.alone) await tidy();
  const port = await listen(app.server, settings.HOST, settings.PORT, 'PORT');

  cluster.on(
    'beat',
    () => void host.recover().catch((error: unknown) => log.debug({ err: error }, 'Recovery will be tried again')),
  );
  if (cluster.alone) every(500, 'Resuming matches', () => host.recover());
  if (aloneOnPostgres) every(500, 'Checking the database', () => store.check().catch(() => host.pauseAll()));
  every(500, "The lobby's round", () => lobby.round());
  every(PULSE_ROUND_MS, 'Pinging players', () => pulse.round());
  every(1000, 'Looking for changes to accounts', () => Promise.all([changes.poll(), switches.refresh()]));
  every(10_000, 'Trimming the live log', () => lobby.hosting && store.live.clearEndedInputs());
  every(10 * 60_000, 'Clearing away old data', () => lobby.hosting && tidy());
  every(settings.METRICS_LOG_INTERVAL_MS, 'Reporting metrics', () => reportMetrics(metrics, settings, log));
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
