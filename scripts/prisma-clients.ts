import { readFileSync, writeFileSync } from 'node:fs';
import { run, unlessDone } from './setup.js';

/** PostgreSQL's schema, from the one that is kept by hand. */
export function derivePostgresSchema(schema: string): string {
  return schema
    .replace(/^(\/\/.*\n)+/, '// Derived from ../schema.prisma by the build. Edit that file instead.\n')
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('"../server/store/generated/sqlite"', '"../../server/store/generated/postgresql"')
    .replace(/^.*\/\/ postgresql: /gm, '  ');
}

export async function generateClients(): Promise<void> {
  await unlessDone('server/store/generated/.built', ['prisma/schema.prisma', 'package-lock.json'], () => {
    writeFileSync(
      'prisma/postgresql/schema.prisma',
      derivePostgresSchema(readFileSync('prisma/schema.prisma', 'utf8')),
    );
    for (const schema of ['prisma/schema.prisma', 'prisma/postgresql/schema.prisma']) {
      run(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints', '--schema', schema]);
    }
  });
}
