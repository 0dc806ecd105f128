// People who play on beside a heavy task. They have a process of their own, so that only the server can hold them up.
import { setTimeout as sleep } from 'node:timers/promises';
import { playhallPair } from './contenders/playhall.js';

const DRAWN_BOARD = [0, 4, 8, 1, 7, 6, 2, 5, 3].map((cell) => ({ row: Math.floor(cell / 3), col: cell % 3 }));
const THINK_MS = 2;

const url = process.argv[2] ?? '';
let worstMs = 0;
process.on('disconnect', () => process.exit(0));
process.on('message', () => {
  process.send?.(worstMs);
  worstMs = 0;
});

// One pair finds its next match while the other moves, so there is always a move to hold up.
let [moving, meeting] = await Promise.all([playhallPair([url, url], 475), playhallPair([url, url], 476)]);
await moving.begin('tic-tac-toe');
process.send?.('playing');
for (;;) {
  const met = meeting.begin('tic-tac-toe');
  for (const [ply, action] of DRAWN_BOARD.entries()) {
    await sleep(THINK_MS);
    const sentAt = performance.now();
    await moving.move(ply, action);
    worstMs = Math.max(worstMs, performance.now() - sentAt);
  }
  const waitedFrom = performance.now();
  await met;
  worstMs = Math.max(worstMs, performance.now() - waitedFrom);
  [moving, meeting] = [meeting, moving];
}
