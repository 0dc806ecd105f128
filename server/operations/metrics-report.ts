import { appendFile, mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Logger } from 'pino';
import type { Metrics } from './metrics.js';
import type { Settings } from './settings.js';

const ALERTS = [
  ['METRICS_ALERT_CONNECTIONS', 'connections'],
  ['METRICS_ALERT_QUEUE', 'queueLength'],
  ['METRICS_ALERT_ACTIVE_GAMES', 'activeMatches'],
  ['METRICS_ALERT_HEAP_USED_PCT', 'heapUsedPct'],
  ['METRICS_ALERT_ERROR_RATE_PCT', 'errorRatePct'],
  ['METRICS_ALERT_EVENT_LOOP_MS', 'eventLoopDelayMs'],
] as const;

/** Closes an interval: logs its figures, warns of any past its threshold, and exports them. */
export async function reportMetrics(metrics: Metrics, settings: Settings, logger: Logger): Promise<void> {
  const figures = metrics.figures();
  metrics.startInterval();
  if (settings.METRICS_LOG_ENABLED) logger.info(figures, 'metrics');
  for (const [setting, figure] of settings.METRICS_ALERT_ENABLED ? ALERTS : []) {
    const [value, threshold] = [figures[figure], settings[setting]];
    if (threshold > 0 && value > threshold)
      logger.warn({ alert: figure, value, threshold }, `Alert: ${figure} is ${value}, past ${setting}=${threshold}`);
  }
  if (!settings.METRICS_EXPORT_ENABLED) return;
  const file = settings.METRICS_EXPORT_PATH;
  const line = `${JSON.stringify({ time: new Date().toISOString(), ...figures })}\n`;
  await mkdir(path.dirname(file), { recursive: true });
  if (settings.METRICS_EXPORT_FORMAT === 'ndjson') return appendFile(file, line);
  const partial = `${file}.${process.pid}.partial`;
  await writeFile(partial, line);
  await rename(partial, file);
}
