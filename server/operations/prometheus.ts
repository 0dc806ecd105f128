import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Figures } from '../../shared/protocol/records.js';
import { addressOf } from './banner.js';
import { listen } from '../base/listen.js';
import type { Metrics } from './metrics.js';
import type { Settings } from './settings.js';

type Count = { [Name in keyof Figures]: Figures[Name] extends number ? Name : never }[keyof Figures];

const GAUGES: [name: string, figure: Count, help: string][] = [
  ['connections', 'connections', 'Open sockets'],
  ['queue_length', 'queueLength', 'People waiting for auto-match'],
  ['active_matches', 'activeMatches', 'Live matches on this node'],
  ['error_rate_percent', 'errorRatePct', 'Share of commands that the server failed, in this log interval'],
  ['event_loop_delay_milliseconds', 'eventLoopDelayMs', 'The longest that all work was held up, in this log interval'],
  ['heap_used_bytes', 'heapUsedBytes', 'JavaScript heap in use'],
  ['heap_used_percent', 'heapUsedPct', 'JavaScript heap in use, as a share of its limit'],
];
const COUNTERS: typeof GAUGES = [
  ['commands_total', 'commands', 'Socket requests answered'],
  ['errors_total', 'errors', "Socket requests that the server failed; a player's illegal move is not one"],
];
const BUCKETS = [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

/** Serves the figures on a port of their own. Returns the way to close it. */
export async function servePrometheus(
  metrics: Metrics,
  settings: Settings,
  logger: Logger,
): Promise<() => Promise<void>> {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `playhall_${name}`,
    help,
    registers: [registry],
  });
  const gauges = GAUGES.map(([name, figure, help]) => ({ figure, metric: new Gauge(named(name, help)) }));
  const counters = COUNTERS.map(([name, figure, help]) => ({ figure, metric: new Counter(named(name, help)) }));
  const latency = new Histogram({
    ...named('command_latency_seconds', 'From a request to its answer'),
    buckets: BUCKETS,
  });
  const lateness = new Histogram({
    ...named('tick_lateness_seconds', 'How late real-time ticks ran'),
    buckets: BUCKETS,
  });
  metrics.observer = { command: (ms) => latency.observe(ms / 1000), tick: (ms) => lateness.observe(ms / 1000) };

  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== settings.METRICS_PROMETHEUS_PATH) return void response.writeHead(404).end();
    const figures = metrics.figures();
    for (const { figure, metric } of [...gauges, ...counters]) {
      metric.reset();
      metric.inc(figures[figure]);
    }
    void registry.metrics().then((text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text));
  });
  const host = settings.METRICS_PROMETHEUS_HOST ?? settings.HOST;
  const port = await listen(server, host, settings.METRICS_PROMETHEUS_PORT, 'METRICS_PROMETHEUS_PORT');
  logger.info(
    { host, port },
    `Prometheus metrics are at ${addressOf(host, port, false).slice('http://'.length)}${settings.METRICS_PROMETHEUS_PATH}`,
  );
  return () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
}
