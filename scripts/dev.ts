// The server restarts and the page reloads when their sources change. Open the address that Vite prints.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';
import { loadSettings } from '../server/operations/settings.js';

const { PORT } = loadSettings();
const watch = [
  'node_modules/tsx/dist/cli.mjs',
  'watch',
  '--clear-screen=false',
  'bin/playhall.ts',
  'serve',
  '--host',
  '127.0.0.1',
];
const server = spawn(process.execPath, watch, { stdio: ['ignore', 'inherit', 'inherit'] });
process.on('exit', () => server.kill());

const target = `http://127.0.0.1:${PORT}`;
const vite = await createServer({ server: { proxy: { '/api/': { target }, '/socket.io': { target, ws: true } } } });
await vite.listen();
vite.printUrls();
