import { z } from 'zod';
import { findGame } from '../../../shared/games/catalogue.js';
import { switchesSchema } from '../../../shared/protocol/accounts.js';
import {
  announcementSchema,
  announcementTextSchema,
  keySchema,
  LINK_KINDS,
  siteNameSchema,
  siteNewsSchema,
} from '../../../shared/protocol/club.js';
import { refuse } from '../../../shared/protocol/errors.js';
import { isPostgres } from '../../store/database.js';
import { lastBackupOf, noteBackup, streamBackup } from '../../store/live-backup.js';
import { sqlitePath } from '../../store/sqlite-file.js';
import type { Services } from '../services.js';
import { noContent, Refused, type Api } from './api.js';

const byLink = z.object({ link: z.enum(LINK_KINDS) });
const gamesOff = z.array(z.string().refine(findGame, 'There is no such game.')).overwrite((ids) => [...new Set(ids)]);
const USE_PG_DUMP = refuse(
  'invalid-request',
  'This site is on PostgreSQL. Back it up with: pg_dump --format=custom --file=FILE "$DATABASE_URL"',
);

export function addSiteRoutes(api: Api, { club: { site }, settings }: Services): void {
  const file = isPostgres(settings.DATABASE_URL) ? null : sqlitePath(settings.DATABASE_URL);

  api.get(
    '/api/admin/site',
    {
      schema: {
        summary: "The keys of the site's links, and its last backup",
        response: {
          200: z.object({
            links: z.record(z.enum(LINK_KINDS), z.string().nullable()),
            database: z.enum(['sqlite', 'postgresql']),
            lastBackupAt: z.iso.datetime().nullable(),
          }),
        },
      },
    },
    async () => ({
      links: { invitation: site.keyOf('invitation'), wall: site.keyOf('wall') },
      database: file ? ('sqlite' as const) : ('postgresql' as const),
      lastBackupAt: (file ? await lastBackupOf(file) : null)?.toISOString() ?? null,
    }),
  );

  api.patch(
    '/api/admin/site',
    {
      schema: { summary: 'Name the site', body: z.object({ name: siteNameSchema }), response: { 200: siteNewsSchema } },
    },
    ({ body }) => site.rename(body.name).then(() => site.news),
  );

  api.patch(
    '/api/admin/switches',
    {
      schema: {
        summary: 'Switch chat, guests, sign-up, bots or single games, or close the site to all but members',
        body: switchesSchema.extend({ gamesOff }).partial(),
        response: { 200: z.object({ switches: switchesSchema }) },
      },
    },
    async ({ body }) => ({ switches: await site.setSwitches(body) }),
  );

  api.post(
    '/api/admin/announcements',
    {
      schema: {
        summary: 'Show a message on every open page and on the wall',
        body: z.object({ text: announcementTextSchema }),
        response: { 201: z.object({ announcement: announcementSchema }) },
      },
    },
    async ({ body }, reply) => reply.code(201).send({ announcement: await site.announce(body.text) }),
  );

  api.delete(
    '/api/admin/announcements',
    { schema: { summary: 'Take the announcement down', response: noContent } },
    async (_request, reply) => {
      await site.takeAnnouncementDown();
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/api/admin/links/:link',
    {
      schema: {
        summary: 'Make a link, in place of the last of its kind',
        params: byLink,
        response: { 201: keySchema },
      },
    },
    async ({ params }, reply) => reply.code(201).send({ key: await site.makeLink(params.link) }),
  );

  api.delete(
    '/api/admin/links/:link',
    { schema: { summary: 'Revoke a link', params: byLink, response: noContent } },
    async ({ params }, reply) => {
      await site.revokeLink(params.link);
      return reply.code(204).send(null);
    },
  );

  api.get(
    '/api/admin/backup',
    { exposeHeadRoute: false, schema: { summary: 'Download a consistent copy of the SQLite database' } },
    async (_request, reply) => {
      if (!file) throw new Refused(USE_PG_DUMP);
      const { bytes, stream } = await streamBackup(file);
      reply.raw.once('finish', () => void noteBackup(file));
      return reply
        .type('application/vnd.sqlite3')
        .header('content-length', bytes)
        .header('content-disposition', `attachment; filename="playhall-${new Date().toISOString().slice(0, 10)}.db"`)
        .send(stream);
    },
  );
}
