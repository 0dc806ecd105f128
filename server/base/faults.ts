import type { Logger } from 'pino';
import { errorCode, errorMessage, Outage } from './errors.js';

export function isUniqueViolation(error: unknown): boolean {
  return /^(P2002|23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(errorCode(error) ?? '');
}

/** Whether the database rolled a transaction back because of what it held, so that a part of it might succeed alone. */
export function isRejection(error: unknown): boolean {
  return /^(P200[0-7]|P2025|P2034|2[23]...|40...|SQLITE_CONSTRAINT.*)$/.test(errorCode(error) ?? '');
}

const OUTAGE_CODES = [
  /^(P1...|P2024|P2028|P2037)$/,
  /^(08...|25P03|25006|5[378]...)$/,
  /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/,
  /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY|NOMEM|PROTOCOL)/,
  /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/,
];

/** How Prisma passes on what its driver said: as the error's cause, or inside an error of its own. */
interface Wrapped {
  cause?: { originalCode?: string; kind?: string };
  meta?: { driverAdapterError?: Wrapped };
}

/** Whether an error means that a service is away, rather than that the code is wrong. It goes by codes alone. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Outage) return true;
  const wrapped = error as Wrapped | null | undefined;
  const driver = (wrapped?.meta?.driverAdapterError ?? wrapped)?.cause;
  const codes = [errorCode(error), driver?.originalCode, driver?.kind];
  return codes.some((code) => OUTAGE_CODES.some((pattern) => pattern.test(code ?? '')));
}

/** An outage is the host's to mend, and is logged in a line. Anything else is a bug, and is logged as an error. */
export function logFailure(logger: Logger, what: string, error: unknown, context: object = {}): void {
  if (isOutage(error)) logger.warn(context, `${what}: ${errorMessage(error)}`);
  else logger.error({ ...context, err: error }, what);
}
