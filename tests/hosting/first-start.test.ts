import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/processes.js';

it("tells npm not to download Cypress's binary when a checkout installs itself", () => {
  const checkout = scratchFolder();
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  for (const file of ['scripts/run.js', 'scripts/setup.js', 'package.json']) cpSync(file, path.join(checkout, file));
  const tools = path.join(checkout, 'tools');
  mkdirSync(tools);
  writeFileSync(path.join(tools, 'npm'), '#!/bin/sh\necho "$1 $CYPRESS_INSTALL_BINARY" > asked', { mode: 0o755 });
  execFileSync(process.execPath, ['scripts/run.js', 'install'], { cwd: checkout, env: { PATH: tools } });
  expect(readFileSync(path.join(checkout, 'asked'), 'utf8')).toBe('ci 0\n');
});
