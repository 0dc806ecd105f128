import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import picocolors from 'picocolors';
import {
  gameDetails,
  gameTitle,
  MAX_PGN_BYTES,
  NO_GAMES,
  readPgn,
  TOO_LARGE,
  type BadGame,
  type ReadGame,
} from '../../../../shared/games/chess/pgn/read.js';
import { moveNumber, plyOf } from '../../../../shared/games/chess/view.js';
import { decodeText } from '../../../../shared/text/decode.js';
import { PlayerError } from '../../player-error.js';
import { drawBoard } from './board.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Counts as it reads, since a pipe has no size to ask for. */
async function readLimited(file: string, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_PGN_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new PlayerError(`Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
  if (size > MAX_PGN_BYTES) throw new PlayerError(`${name} ${TOO_LARGE}`);
  return Buffer.concat(chunks);
}

function asJson(game: ReadGame | BadGame): string {
  const { tags } = game;
  return JSON.stringify(
    'error' in game ? { tags, error: game.error } : { tags, moves: game.moves, finalFen: game.finalFen },
  );
}

function asText(game: ReadGame): string {
  const { number, startFen, moves, finalFen } = game;
  const numbered = moves.map((san, index) => {
    const ply = plyOf(startFen) + index;
    return ply % 2 === 0 || index === 0 ? `${moveNumber(ply)}${san}` : san;
  });
  const style = { colors: picocolors.createColors(false), unicode: false };
  return [
    [`Game ${number}: ${gameTitle(game)}`, ...gameDetails(game)].join(', '),
    ...(numbered.join(' ').match(/\S.{0,78}(?= |$)/g) ?? ['No moves.']),
    '',
    ...drawBoard({ fen: finalFen, moves: [], check: false, lastMove: null }, 0, style),
    `FEN: ${finalFen}`,
    '',
  ].join('\n');
}

export async function reviewFile(file: string, json: boolean): Promise<void> {
  const name = file === '-' ? 'The input' : file;
  const text = decodeText(await readLimited(file, name));
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  let count = 0;
  for (const game of readPgn(text)) {
    count++;
    if ('error' in game) {
      console.error(game.error);
      process.exitCode = 1;
    }
    const output = json ? asJson(game) : 'error' in game ? null : asText(game);
    if (output && !process.stdout.write(`${output}\n`)) await once(process.stdout, 'drain');
  }
  if (count === 0) throw new PlayerError(`${name} ${NO_GAMES}`);
}
