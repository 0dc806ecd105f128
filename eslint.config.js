import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**'];
const barring = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const bar = (regex, message) => ({ regex, message });

const noClient = bar('(^|/)client/', 'The server does not use the client.');
const noServer = bar('(^|/)server/', 'Clients reach the server only through the protocol.');
const noDatabase = bar('prisma|better-sqlite3|^pg$|/generated/', 'Only server/store knows the database.');
const noTransport = bar('/transport/', 'The transport calls services, not the other way round.');
const noGame = bar('/games/[^/]+/', 'Code for every game names none. Carry it in the contract.');

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'cypress/tsconfig.json', 'bench/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/require-await': 'off',
    },
  },
  {
    files: ['client/web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      ...barring(noClient, noServer, bar('^node:', 'Shared code is pure.')),
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'window',
        'document',
        'crypto',
        'setTimeout',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  // A journey's steps take their types from `Journey`.
  { files: ['cypress/journeys/**'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' } },
  { files: ['client/**'], ignores: TESTS, rules: barring(noServer) },
  { files: ['server/**'], ignores: TESTS, rules: barring(noClient, noDatabase, noTransport, noGame) },
  { files: ['server/games/**'], ignores: TESTS, rules: barring(noClient, noDatabase) },
  { files: ['server/transport/**', 'server/server.ts'], ignores: TESTS, rules: barring(noClient, noDatabase, noGame) },
  { files: ['server/store/**'], ignores: TESTS, rules: barring(noClient, noTransport, noGame) },
);
