import type { z } from 'zod';
import { refuse, type Reply } from './errors.js';

/** Checks a value from outside against a schema. The refusal names the first field at fault. */
export function validate<T>(schema: z.ZodType<T>, input: unknown, subject = 'request'): Reply<{ value: T }> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { ok: true, value: parsed.data };
  const issue = parsed.error.issues[0];
  const message = (issue?.message ?? '').slice(0, 200);
  // Our own messages are whole sentences. The library's are fragments that need their field.
  if (message.endsWith('.')) return refuse('invalid-request', message);
  const field = issue?.path.map(String).join('.').slice(0, 80);
  return refuse('invalid-request', `The ${subject} is not valid${field ? ` at "${field}"` : ''}: ${message}.`);
}
