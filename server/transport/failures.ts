import type { Logger } from 'pino';
import { UNAVAILABLE, type Refusal } from '../../shared/protocol/errors.js';
import { errorMessage } from '../base/errors.js';
import { isOutage } from '../base/faults.js';

/** Logs an exception that reached a handler, and gives what the caller is told instead. */
export function refusalFor(error: unknown, request: string, logger: Logger): Refusal {
  if (isOutage(error)) logger.debug({ request }, `Refused during an outage: ${errorMessage(error)}`);
  else logger.error({ err: error, request }, 'A request failed');
  return UNAVAILABLE;
}
