import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parsePgn } from 'chessops/pgn';
import { chess } from '../../shared/games/chess/rules.js';
import { SeededRng } from '../../shared/games/rng.js';
import { boardgame } from '../contenders/boardgame.js';
import { colyseus } from '../contenders/colyseus.js';
import type { Site } from '../contenders/contender.js';
import { playhallNodes } from '../contenders/nodes.js';
import { playhall } from '../contenders/playhall.js';
import { relay } from '../contenders/relay.js';
import { compare, percentile } from '../figures.js';
import { inBatches } from '../sockets.js';

const MATCHES = 200;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 6000;

interface Script {
  game: string;
  actions: object[];
  /** Whether the last action ends the match. */
  final: boolean;
}

const DRAWN_BOARD: Script = {
  game: 'tic-tac-toe',
  actions: [0, 4, 8, 1, 7, 6, 2, 5, 3].map((cell) => ({ row: Math.floor(cell / 3), col: cell % 3 })),
  final: true,
};

export function realGames(file: string): Script[] {
  const rng = SeededRng.fromSeed('1');
  return parsePgn(readFileSync(file, 'utf8')).map(({ moves }) => {
    const actions = [];
    let state = chess.setup({}, 2, rng);
    for (const { san } of moves.mainline()) {
      const acted = chess.act(state, actions.length % 2, { move: san }, rng);
      if (!acted.ok) throw new Error(`${file} has a move that cannot be played: ${san}`);
      actions.push({ move: san });
      if (chess.outcome((state = acted.state))) break;
    }
    return { game: 'chess', actions, final: chess.outcome(state) !== null };
  });
}

interface Load {
  scripts: Script[];
  newSockets?: boolean;
  /** Left out, each move follows as soon as the opponent has the last. */
  movesPerSec?: number;
}

/** Plays `MATCHES` matches at once until `running` turns false. */
async function play(
  site: Site,
  { scripts, newSockets, movesPerSec }: Load,
  running: () => boolean,
): Promise<{ latenciesMs: number[]; matches: () => number; done: Promise<unknown> }> {
  const latenciesMs: number[] = [];
  let matches = 0;
  const gapMs = movesPerSec && (1000 * MATCHES) / movesPerSec;
  const pairs = await inBatches(MATCHES, (index) => site.connect(index));
  const loops = pairs.map(async (first, index) => {
    let pair = first;
    let dueAt = performance.now() + ((gapMs ?? 0) * index) / MATCHES;
    for (let round = 0; running(); round++) {
      const { game, actions, final } = scripts[(index + round * 7) % scripts.length] ?? DRAWN_BOARD;
      await pair.begin(game);
      for (const [ply, action] of actions.entries()) {
        if (gapMs) await sleep(Math.max(0, (dueAt += gapMs) - performance.now()));
        if (!running() && !newSockets) return pair.close();
        const sentAt = performance.now();
        await pair.move(ply, action);
        latenciesMs.push(performance.now() - sentAt);
      }
      if (!final) await pair.resign();
      matches++;
      if (!newSockets) continue;
      pair.close();
      pair = await site.connect(index);
    }
    pair.close();
  });
  return { latenciesMs, matches: () => matches, done: Promise.all(loops) };
}

async function measure(
  starting: Promise<Site & { parts?: () => Record<string, number> }>,
  load: Load,
): Promise<{ perMove: number; perSec: number; latenciesMs: number[]; parts: Record<string, number> }> {
  const site = await starting;
  let running = true;
  const { latenciesMs, done } = await play(site, load, () => running);
  await sleep(WARM_UP_MS);
  const [cpuBefore, partsBefore, from, startedAt] = [
    await site.cpuUs(),
    site.parts?.(),
    latenciesMs.length,
    performance.now(),
  ];
  await sleep(MEASURED_MS);
  const [cpuUs, partsAfter, measured] = [(await site.cpuUs()) - cpuBefore, site.parts?.(), latenciesMs.slice(from)];
  const perSec = (1000 * measured.length) / (performance.now() - startedAt);
  running = false;
  await done;
  await sleep(200);
  await site.stop();
  const parts = Object.entries(partsAfter ?? {}).map(([name, us]): [string, number] => [
    name,
    (us - (partsBefore?.[name] ?? 0)) / measured.length,
  ]);
  return { perMove: cpuUs / measured.length, perSec, latenciesMs: measured, parts: Object.fromEntries(parts) };
}

type Contenders = Record<string, () => Promise<Site>>;
type Figures = (result: Awaited<ReturnType<typeof measure>>) => Record<string, number>;

function race(title: string, contenders: Contenders, load: Load, figures: Figures): Promise<void> {
  const wanted = Object.entries(contenders).filter(([name]) =>
    new RegExp(process.env.BENCH_ONLY ?? '', 'i').test(name),
  );
  return compare(
    title,
    Object.fromEntries(wanted.map(([name, start]) => [name, async () => figures(await measure(start(), load))])),
  );
}

/** BENCH_BASELINE names another built checkout, such as an earlier release, to race as well. */
const { BENCH_BASELINE } = process.env;
const baseline: Contenders = BENCH_BASELINE ? { baseline: () => playhall(undefined, {}, BENCH_BASELINE) } : {};

export const chessMoves = (pgn: string): Promise<void> =>
  race(
    '200 chess matches, closed loop',
    { relay, Playhall: playhall, ...baseline, 'boardgame.io': boardgame },
    { scripts: realGames(pgn) },
    ({ perMove, perSec }) => ({
      'CPU µs a move': perMove,
      'moves a second': perSec,
    }),
  );

export async function wholeMatches(): Promise<void> {
  const contenders = { Playhall: playhall, Colyseus: colyseus, 'boardgame.io': boardgame };
  const figures: Figures = ({ perMove }) => ({ 'CPU µs a match': perMove * DRAWN_BOARD.actions.length });
  // A Colyseus connection belongs to one room, so it opens new ones in both races.
  await race(
    'Whole tic-tac-toe matches, by players who stay connected',
    contenders,
    { scripts: [DRAWN_BOARD] },
    figures,
  );
  await race(
    'Whole tic-tac-toe matches, each on new sockets',
    contenders,
    { scripts: [DRAWN_BOARD], newSockets: true },
    figures,
  );
}

export const pacedMoves = (pgn: string): Promise<void> =>
  race(
    '1,000 chess moves a second, paced',
    { relay, 'relay with commits': () => relay(['--durable']), Playhall: playhall },
    { scripts: realGames(pgn), movesPerSec: 1000 },
    ({ latenciesMs, perMove, perSec }) => ({
      'p50 ms to the opponent': percentile(latenciesMs, 50),
      'p99 ms to the opponent': percentile(latenciesMs, 99),
      'CPU µs a move': perMove,
      'moves a second': perSec,
    }),
  );

export const nodeMoves = (pgn: string): Promise<void> =>
  race(
    '200 chess matches on PostgreSQL and Redis, closed loop',
    { 'one node': () => playhallNodes(1), 'two nodes': () => playhallNodes(2) },
    { scripts: realGames(pgn) },
    ({ perMove, parts }) => ({
      'CPU µs a move, all processes': perMove,
      ...Object.fromEntries(Object.entries(parts).map(([name, us]) => [`of which ${name}`, us])),
    }),
  );

/** One long run: its figure is a level, not a timing. */
export async function heapAfterMatches(): Promise<void> {
  const site = await playhall(MATCHES * 2, { RECONNECT_GRACE_SEC: '1' });
  const heapAfter = async (count: number): Promise<string> => {
    let played = (): number => 0;
    const { matches, done } = await play(site, { scripts: [DRAWN_BOARD] }, () => played() < count);
    played = matches;
    await done;
    // Long enough for the matches cut short at the end to be aborted.
    await sleep(3000);
    return `${((await site.server.usage('collect')).heapBytes / 2 ** 20).toFixed(1)} MB`;
  };
  console.log(
    `\nHeap after collection\n  after 2,000 matches: ${await heapAfter(2000)}\n  after 50,000 more: ${await heapAfter(50_000)}`,
  );
  await site.stop();
}
