export const ERROR_CODES = [
  'invalid-request',
  'unauthenticated',
  'forbidden',
  'not-found',
  'username-taken',
  'rate-limited',
  'table-full',
  'already-playing',
  'not-a-player',
  'not-your-turn',
  'stale-turn',
  'match-over',
  'illegal-move',
  'out-of-bounds',
  'invalid-fleet',
  'unavailable',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** An expected "no". Its message is a sentence fit to show a player. */
export interface Refusal {
  ok: false;
  error: { code: ErrorCode; message: string };
}

export type Reply<Fields = object> = ({ ok: true } & Fields) | Refusal;

export const OK = { ok: true } as const;

export function refuse(code: ErrorCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}

export const UNAVAILABLE = refuse('unavailable', 'The server cannot do that just now. Try again in a moment.');
