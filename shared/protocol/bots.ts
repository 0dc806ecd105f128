import { z } from 'zod';
import { groupSchema, personSchema, registrationSchema } from './accounts.js';

export const BOT_LIMITS = { perOwner: 5, group: 500 };

export const newBotSchema = registrationSchema.omit({ password: true });
export const groupBotsRequestSchema = z.object({
  group: groupSchema,
  renew: z.boolean().optional().describe('Also replace the token of each member who has a bot already'),
});

export const ownedBotSchema = personSchema.extend({ online: z.boolean(), banned: z.boolean() });

/** A token is given only as it is made. */
export const botWithTokenSchema = z.object({ bot: ownedBotSchema, token: z.string() });
export const memberBotSchema = z.object({
  owner: personSchema,
  bot: ownedBotSchema,
  token: z.string().nullable().describe('Null if the bot keeps the token that it had'),
});

export type NewBot = z.output<typeof newBotSchema>;
export type OwnedBot = z.output<typeof ownedBotSchema>;
export type BotWithToken = z.output<typeof botWithTokenSchema>;
export type MemberBot = z.output<typeof memberBotSchema>;
