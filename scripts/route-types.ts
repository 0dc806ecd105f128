import { readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import openApiTypes, { astToString } from 'openapi-typescript';

/** Writes the types against which the SDK's calls are checked. A test keeps the document equal to the served one. */
export async function generateRouteTypes(): Promise<void> {
  const types = await openApiTypes(readFileSync('docs/openapi.json', 'utf8'), { defaultNonNullable: false });
  mkdirSync('client/sdk/generated', { recursive: true });
  writeFileSync('client/sdk/generated/routes.ts', astToString(types));
}
