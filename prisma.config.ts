import { defineConfig } from 'prisma/config';

// Used only to write migrations. The server applies them itself when it starts.
const url = process.env.DATABASE_URL ?? 'file:./data/playhall.db';
const folder = url.startsWith('postgres') ? 'prisma/postgresql' : 'prisma';

export default defineConfig({
  schema: `${folder}/schema.prisma`,
  migrations: { path: `${folder}/migrations` },
  datasource: { url },
});
