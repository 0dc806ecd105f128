import type { Logger } from 'pino';
import { UNAVAILABLE, type Refusal } from '../../shared/protocol/errors.js';
import { errorMessage } from '../errors.js';
import { isOutage } from '../store/faults.js';

/** Logs an exception that reached a handler, and gives what the caller is told instead. */
export function refusalFor(error: unknown, request: string, log: Logger): Refusal {
  if (isOutage(error)) log.debug({ request }, `Refused during an outage: ${errorMessage(error)}`);
  else log.error({ err: error, request }, 'A request failed');
  return UNAVAILABLE;
}
