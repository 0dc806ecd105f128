// Checks the rules against public test data, which is not part of the project: `npm run test:corpus -- FOLDER`.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { run } from './setup.js';

const [given] = process.argv.slice(2);
const folder = given ? path.resolve(process.env.INIT_CWD ?? '.', given) : path.resolve('../shared/data');
if (!existsSync(path.join(folder, 'expected.tsv'))) {
  console.error(`There is no expected.tsv in ${folder}. Name the data folder: npm run test:corpus -- FOLDER`);
  process.exit(1);
}
process.env.CORPUS_DIR = folder;
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--project', 'corpus']);
