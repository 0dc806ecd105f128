import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const STARTERS = path.resolve('client/bots/starters');
export const RUNNER = path.resolve('dist/web/playhall.mjs');
export const ENGINE = path.resolve('dist/web/engine/stockfish.js');

/** Writes a program that runs `body` for each `turn`, where `answer(action)` replies. Returns its path. */
export function programThat(body, before = '') {
  const file = path.join(mkdtempSync(path.join(tmpdir(), 'playhall-')), 'bot.cjs');
  writeFileSync(
    file,
    `const answer = (action) => console.log(JSON.stringify(action));
    ${before};
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const turn = JSON.parse(line);
      ${body}
    });`,
  );
  return file;
}

export const FIRST_LEGAL = 'answer(turn.legal[0])';

/** One that has ended and is not yet reaped counts as gone. */
export function isRunning(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
      .trim()
      .startsWith('Z');
  } catch (error) {
    if (error.status === 1) return false;
    throw error;
  }
}
