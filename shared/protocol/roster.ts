import { z } from 'zod';
import { ERROR_CODES } from './errors.js';

export const ROSTER_LIMITS = { rows: 2000, bytes: 5 * 1024 * 1024, cellLength: 300 };
export const TOO_MANY_ROWS = 'A roster holds at most 2,000 people. Split the file.';

const cell = z.string().max(ROSTER_LIMITS.cellLength);

/** One person as a file gives them, not yet checked. */
export const rosterRowSchema = z.object({
  /** Its number in the file, as a spreadsheet shows it. */
  row: z.int(),
  name: cell,
  group: cell.optional(),
  username: cell.optional(),
  password: cell.optional(),
});

export const rosterSchema = z.object({
  // The length is checked first, so that a list past the limit is not read.
  rows: z.preprocess(
    (rows) => (Array.isArray(rows) ? rows.slice(0, ROSTER_LIMITS.rows + 1) : rows),
    z.array(rosterRowSchema).min(1, 'The roster names nobody.').max(ROSTER_LIMITS.rows, TOO_MANY_ROWS),
  ),
});

export const rowProblemSchema = z.object({ row: z.int(), message: z.string() });

export const cardSchema = z.object({
  username: z.string(),
  displayName: z.string(),
  group: z.string().nullable(),
  password: z.string(),
});

export const rosterEntrySchema = cardSchema.omit({ password: true }).extend({
  row: z.int(),
  status: z.enum(['created', 'exists', 'moved']),
  /** Something that the admin should know before confirming. */
  note: z.string().optional(),
});

export const rosterPreviewSchema = z.object({
  people: z.array(rosterEntrySchema),
  problems: z.array(rowProblemSchema),
});

/** A line of the answer while cards are made: progress, and then either the cards or a refusal. */
export const cardStepSchema = z.union([
  z.object({ done: z.int(), total: z.int() }),
  z.object({ cards: z.array(cardSchema) }),
  z.object({ error: z.object({ code: z.enum(ERROR_CODES), message: z.string() }) }),
]);

export type RosterRow = z.output<typeof rosterRowSchema>;
export type RowProblem = z.output<typeof rowProblemSchema>;
export type Card = z.output<typeof cardSchema>;
export type RosterEntry = z.output<typeof rosterEntrySchema>;
export type RosterPreview = z.output<typeof rosterPreviewSchema>;
export type CardStep = z.output<typeof cardStepSchema>;
