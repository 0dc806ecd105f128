import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const manifest = createRequire(import.meta.url).resolve('playhall/package.json');

/** A file that ships with the package, wherever it is installed. */
export function packageFile(...parts: string[]): string {
  return path.join(path.dirname(manifest), ...parts);
}

export const VERSION = (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version;
