import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../shared/text/decode.js';

export function readData(name) {
  if (!process.env.CORPUS_DIR) throw new Error('Run these tests with npm run test:corpus -- FOLDER');
  return decodeText(readFileSync(path.join(process.env.CORPUS_DIR, name)));
}

/** A tab-separated file as an object a row. */
export function readTable(name) {
  const [columns, ...rows] = readData(name)
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}
