import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Usage } from './probe.js';

export interface ServerProcess {
  url: string;
  startUpMs: number;
  output(): string;
  usage(collect?: 'collect'): Promise<Usage>;
  stop(): Promise<void>;
}

export const scratchFolder = (): string => mkdtempSync(path.join(tmpdir(), 'playhall-bench-'));

/** Runs a built server until it prints its address. */
export async function startProcess(
  script: string,
  args: string[] = [],
  env: Record<string, string> = {},
): Promise<ServerProcess> {
  const cwd = scratchFolder();
  const startedAt = performance.now();
  const child = fork(path.resolve(script), args, {
    cwd,
    env: { NODE_ENV: 'production', ...env },
    execArgv: [
      '--expose-gc',
      '--import',
      path.resolve('bench/.build/probe.js'),
      ...(process.env.BENCH_NODE_OPTIONS?.split(' ') ?? []),
    ],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', (chunk: Buffer) => {
      const found = /running at (\S+)\n/.exec((output += chunk.toString()))?.[1];
      if (found) resolve(found);
    });
    void exited.then(() => reject(new Error(`${script} ended at its start:\n${output}`)));
  });
  return {
    url,
    startUpMs: performance.now() - startedAt,
    output: () => output,
    async usage(collect) {
      child.send(collect ?? 'read');
      return ((await once(child, 'message')) as [Usage])[0];
    },
    async stop() {
      child.disconnect();
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}
