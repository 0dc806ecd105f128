// Loaded into each server under test, so that all are measured in the same way and from the inside.
export interface Usage {
  /** User and system time of every thread. */
  cpuUs: number;
  rssBytes: number;
  heapBytes: number;
}

process.on('message', (message) => {
  if (message === 'collect') for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({ cpuUs: user + system, rssBytes: rss, heapBytes: heapUsed } satisfies Usage);
});
// A benchmark that is interrupted leaves no server behind.
process.on('disconnect', () => process.exit(0));
