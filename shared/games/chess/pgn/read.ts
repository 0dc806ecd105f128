import { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { parseComment } from 'chessops/pgn';
import { makeSanAndPlay } from 'chessops/san';
import { opposite } from 'chessops/util';
import { plainText } from '../../../text/plain-text.js';
import { readFen } from '../fen.js';
import { parseNotation } from '../notation.js';
import { readMove } from '../read-move.js';
import { snapshotOf } from '../snapshot.js';
import { moveNumber, plyOf } from '../view.js';
import { splitGames, type WrittenGame } from './split.js';
import { tagValue, type Tags } from './tags.js';

export const MAX_PGN_BYTES = 20 * 1024 * 1024;
export const TOO_LARGE = 'is larger than 20 MB. Split it into smaller files.';
export const NO_GAMES = 'holds no chess games. PGN has tags such as [Event "…"], or moves such as 1. e4 e5.';
export const NULL_MOVE = '--';

export interface ReadGame {
  /** Counts from 1. */
  number: number;
  tags: Tags;
  startFen: string;
  /** The main line in SAN. */
  moves: string[];
  /** For each move, what was said after it, including commands such as %clk. */
  comments: string[];
  finalFen: string;
}

export interface BadGame {
  number: number;
  tags: Tags;
  /** A sentence that names the game, and the move at fault. */
  error: string;
}

/** The fifty-move rule ends every game before this. */
const MAX_PLIES = 12_000;
const STANDARD = /^(|\?|-|standard|standard chess|chess|normal|classical|orthodox|from ?position)$/i;

/** Every game in a text, read one at a time. A bad game does not stop the ones after it. */
export function* readPgn(text: string): Generator<ReadGame | BadGame> {
  let number = 0;
  for (const written of splitGames(text)) yield readGame(written, ++number);
}

function readGame({ tags: written, moves: words, result, fault }: WrittenGame, number: number): ReadGame | BadGame {
  const tags = result && result !== '*' && !written.Result ? { ...written, Result: result } : written;
  const bad = (where: string, reason: string): BadGame => ({
    number,
    tags,
    error: `Game ${number}${where}: ${reason}`,
  });
  const variant = plainText(tagValue(tags, 'Variant') ?? '');
  if (!STANDARD.test(variant))
    return bad('', `the variant "${variant.slice(0, 40)}" is not supported, only standard chess.`);
  if (words.length > MAX_PLIES) return bad('', 'it has more moves than any game can have.');
  const fen = tagValue(tags, 'FEN')?.trim();
  const start = fen ? readFen(fen) : { ok: true as const, position: Chess.default() };
  if (!start.ok) return bad(', FEN tag', start.error.message);

  const { position } = start;
  const startFen = fen ? snapshotOf(position).fen : INITIAL_FEN;
  const moves: string[] = [];
  const at = (index: number, text: string): string =>
    `move ${moveNumber(plyOf(startFen) + index)} ${plainText(text.slice(0, 40))}`;
  for (const { text } of words) {
    const read = readMove(position, text, moves);
    if (read.ok) moves.push(makeSanAndPlay(position, read.move));
    else if (parseNotation(text).kind !== 'null') return bad(`, ${at(moves.length, text)}`, read.error.message);
    else if (position.isCheck()) return bad(`, ${at(moves.length, text)}`, "Can't pass while in check.");
    else moves.push(pass(position));
  }
  const last = moves.at(-1);
  if (fault) return bad(last ? `, after ${at(moves.length - 1, last)}` : '', `${fault}.`);
  return {
    number,
    tags,
    startFen,
    moves,
    comments: words.map(({ comment }) => comment),
    finalFen: snapshotOf(position).fen,
  };
}

/** Plays a null move, which annotators use to show a threat. */
export function pass(position: Chess): string {
  position.epSquare = undefined;
  position.halfmoves++;
  if (position.turn === 'black') position.fullmoves++;
  position.turn = opposite(position.turn);
  return NULL_MOVE;
}

/** A move's comment, split into its words and its times. */
export function readComment(comment: string): { text: string; clockMs: number | null; spentMs: number | null } {
  const { text, clock, emt } = parseComment(comment.slice(0, 5000).replace(/\s+/g, ' '));
  return {
    text: plainText(text.replace(/\[%[^\]]*\]/g, '')),
    clockMs: clock === undefined ? null : Math.round(clock * 1000),
    spentMs: emt === undefined ? null : Math.round(emt * 1000),
  };
}

/** "Morphy – Anderssen", safe to print. */
export function gameTitle({ tags }: ReadGame | BadGame): string {
  const [white, black] = playerNames(tags);
  return `${white} – ${black}`;
}

/** The event, date and result, where they are known. */
export function gameDetails({ tags }: ReadGame): string[] {
  const details = [tags.Event, tags.Date?.replaceAll('.??', ''), tags.Result];
  return details.map((detail) => plainText(detail ?? '')).filter((detail) => /[^?.*]/.test(detail));
}

export function playerNames(tags: Tags): string[] {
  return ['White', 'Black'].map((side) => plainText(tagValue(tags, side) ?? '').replace(/^[?-]$/, '') || side);
}
