/** Something the operator can mend. It is printed as one line, without a stack. */
export class OperatorError extends Error {}

/** The database, Redis or another node is away. Players are told `unavailable`. */
export class Outage extends Error {}

/** The system's or driver's code for an error, such as EADDRINUSE. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function errorMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().split('\n').at(-1) || (errorCode(error) ?? 'unknown error');
}
