import { errorCode, errorMessage, Outage } from '../errors.js';

export function isUniqueViolation(error: unknown): boolean {
  return /^(P2002|23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(errorCode(error) ?? '');
}

/** Whether the database rolled a transaction back because of what it held, so that a part of it might succeed alone. */
export function isRejection(error: unknown): boolean {
  return /^(P200[0-7]|P2025|P2034|2[23]...|40...|SQLITE_CONSTRAINT.*)$/.test(errorCode(error) ?? '');
}

/** Whether an error means that a service is away, rather than that the code is wrong. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof Outage ||
    (error instanceof Error && /^(DriverAdapter|PrismaClientInitialization)Error$/.test(error.name)) ||
    /^(P1...|P2010|P2024|P2028|P2039|0[8]...|25P03|5[37]...|E(CONN\w+|PIPE|TIMEDOUT)|SQLITE_\w+)$/.test(
      errorCode(error) ?? '',
    ) ||
    /connection|timeout|database (is|system)/i.test(errorMessage(error))
  );
}
