import { z } from 'zod';
import { accountSchema, lineSchema, switchesSchema } from './accounts.js';

export const siteNameSchema = lineSchema(60, "The club's name is 1 to 60 characters long.");
export const announcementTextSchema = lineSchema(280, 'An announcement is 1 to 280 characters long.');
export const announcementSchema = z.object({ text: z.string(), at: z.iso.datetime() });

/** The part of the site's description that an admin can change. */
export const siteNewsSchema = z.object({
  name: z.string(),
  switches: switchesSchema,
  announcement: announcementSchema.nullable(),
});

export const siteSchema = siteNewsSchema.extend({
  version: z.string(),
  publicUrl: z.string().nullable(),
  /** The address to give to others, if the one that the caller used would not do. */
  joinUrl: z.string().nullable(),
  /** No other machine can connect. */
  loopbackOnly: z.boolean(),
});

export const farewellSchema = z.object({ reason: z.enum(['banned', 'deleted', 'ended', 'members-only']) });

/** A line of the Club page. */
export const memberSchema = accountSchema.extend({ online: z.boolean(), playing: z.boolean() });
export const peopleSchema = z.object({
  people: z.array(memberSchema),
  /** How many fit the search, on all pages. */
  total: z.int(),
  page: z.int(),
  pages: z.int(),
  groups: z.array(z.object({ name: z.string(), size: z.int() })),
});

export const LINK_KINDS = ['invitation', 'wall'] as const;

export type Announcement = z.output<typeof announcementSchema>;
export type SiteNews = z.output<typeof siteNewsSchema>;
export type Site = z.output<typeof siteSchema>;
export type Farewell = z.output<typeof farewellSchema>;
export type Member = z.output<typeof memberSchema>;
export type People = z.output<typeof peopleSchema>;
export type LinkKind = (typeof LINK_KINDS)[number];

export interface ClubPushes {
  'server:announcement': Announcement;
  'server:site': SiteNews;
  /** The last word before the server closes a socket for good. */
  'server:farewell': Farewell;
}
