import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { groupSchema } from '../../../shared/protocol/accounts.js';
import { selectionSchema } from '../../../shared/protocol/club.js';
import { OK, refuse } from '../../../shared/protocol/errors.js';
import {
  cardStepSchema,
  ROSTER_LIMITS,
  rosterPreviewSchema,
  rosterSchema,
  type CardStep,
} from '../../../shared/protocol/roster.js';
import { refusalFor } from '../failures.js';
import type { Services } from '../services.js';
import { granted, Refused, type Api, type Callers } from './api.js';

const LINES = 'application/x-ndjson';
const NAMED_ROWS = 10;
const steps = {
  200: {
    description: 'Lines of JSON: progress, then the cards or a refusal',
    content: { [LINES]: { schema: cardStepSchema } },
  },
};

export function addRosterRoutes(api: Api, { club, logger }: Services, callers: Callers): void {
  const send = (reply: FastifyReply, work: AsyncIterable<CardStep>): FastifyReply => {
    async function* lines(): AsyncGenerator<string> {
      try {
        for await (const step of work) yield `${JSON.stringify(step)}\n`;
      } catch (error) {
        yield `${JSON.stringify({ error: refusalFor(error, 'cards', logger).error })}\n`;
      }
    }
    // The header stops nginx from holding the progress back.
    return reply
      .type(LINES)
      .header('x-accel-buffering', 'no')
      .send(Readable.from(lines(), { objectMode: false }));
  };

  api.post(
    '/api/admin/roster/preview',
    {
      bodyLimit: ROSTER_LIMITS.bytes,
      // The preview has been through its schema in turns. All at once, that would hold up moves.
      serializerCompiler: () => JSON.stringify,
      schema: {
        summary: 'What importing these rows would do',
        body: rosterSchema,
        response: { 200: rosterPreviewSchema },
      },
    },
    ({ body }) => club.roster.preview(body.rows),
  );

  api.post(
    '/api/admin/roster',
    {
      bodyLimit: ROSTER_LIMITS.bytes,
      schema: { summary: 'Create managed accounts, all or none', body: rosterSchema, response: steps },
    },
    async ({ body }, reply) => {
      const plan = await club.roster.plan(body.rows);
      if (plan.problems.length === 0) return send(reply, club.roster.enrol(plan));
      const named = plan.problems.slice(0, NAMED_ROWS).map(({ row, message }) => `Row ${row}: ${message}`);
      throw new Refused(refuse('invalid-request', `Nobody was created. ${named.join(' ')}`));
    },
  );

  api.post(
    '/api/admin/cards',
    {
      schema: {
        summary: 'Give new passwords to some people or to a group. Guests and bots are passed over',
        body: z.union([selectionSchema, z.object({ group: groupSchema })], 'Give either usernames or a group.'),
        response: steps,
      },
    },
    async (request, reply) => {
      const { body } = request;
      const people =
        'group' in body
          ? await club.directory.membersOf(body.group)
          : granted(await club.selection.find(body.usernames, () => OK)).users;
      const holders = people.filter(({ guest, ownerId }) => !guest && !ownerId);
      if (holders.length === 0) throw new Refused(refuse('not-found', 'None of those people logs in with a password.'));
      return send(reply, club.roster.newCards(holders, (await callers.admin(request)).loginId));
    },
  );
}
