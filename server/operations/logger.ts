import { pino, type Logger } from 'pino';
import { build as pretty } from 'pino-pretty';
import { errorCode, errorMessage } from '../base/errors.js';
import type { Settings } from './settings.js';

/** JSON lines for a program, and short readable lines on a terminal. */
export function createLogger({ LOG_LEVEL: level, LOG_FORMAT: format }: Settings): Logger {
  const readable = format === 'pretty' || (format === 'auto' && process.stdout.isTTY);
  const stream = readable
    ? pretty({ sync: true, singleLine: true, translateTime: 'SYS:HH:MM:ss' })
    : pino.destination({ sync: true });
  // A database error can quote the values of its query, so only its last line, code and call sites are kept.
  const err = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: String(error) };
    const stack = error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n');
    return { type: error.name, message: errorMessage(error), code: errorCode(error), stack };
  };
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err } }, stream);
}
