import { parseNotation } from '../notation.js';
import { tagAt } from './tags.js';

export interface WrittenMove {
  text: string;
  comment: string;
}

/** A game's main line, as written. Whether its moves are moves is not yet known. */
export interface Movetext {
  moves: WrittenMove[];
  result: string | null;
  /** Why the text after the last of `moves` cannot be trusted. */
  fault: string | null;
  end: number;
}

const TOKEN = new RegExp(
  [
    /(?<space>[\s\p{Cc}\p{Cf}]+)/u,
    /(?<result>(?:1 ?[-–—:] ?0|0 ?[-–—:] ?1|(?:1\/2|½|0\.5) ?[-–—:] ?(?:1\/2|½|0\.5)|1\/2)(?![\w-])|\*)/u,
    /(?<number>[1-9]\d{0,4}(?:[ \t]?[.…]+|(?=\s|$)))/u,
    /(?<ignored>;.*|(?<=^|\n)%.*|\$\d+|\[%[^\]\n]{0,200}\]|[.…]+|\(?e\.p\.?\)?)/u,
    /(?<bracket>[{()[])/u,
    /(?<word>[^\s\p{Cc}{()[;$*,]+(?:\([QRBN]\)[+#!?]*)?)/u,
    /[^]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);
/** Judgements such as +-, ± and !?, or N for a novelty. Two hyphens are a null move. */
const JUDGEMENT = /^(?!--)(?:[-+=/!?#±∓⩱⩲∞□→↑⇆⨀∆⌓−–]+|T?N|ep|mate)$/;
const COMMENT_END = /\}|\n[ \t]*(?=\[(?:Event|Site|White|FEN) ")/g;
const BLANK_LINE = /\n[^\S\n]*\n/;

/**
 * Reads from `start` to the end of the game. chessops has a PGN parser, but it skips whatever it does not recognise,
 * so that it reads "Sf3" as the pawn move f3. Here every word of the main line is kept, to be played or reported.
 */
export function readMovetext(text: string, start: number): Movetext {
  const moves: WrittenMove[] = [];
  let depth = 0;
  let opened = 0;
  let afterBlankLine = false;
  const stop = (end: number, result: string | null = null, fault: string | null = null): Movetext =>
    depth > 0 && !fault
      ? { moves: moves.slice(0, opened), result, fault: 'a variation is opened with ( and never closed', end }
      : { moves, result, fault, end };

  for (let index = start; index < text.length;) {
    TOKEN.lastIndex = index;
    const match = TOKEN.exec(text);
    const { space, result, number, bracket, word } = match?.groups ?? {};
    let next = index + (match?.[0].length ?? 1);

    if (result && depth === 0) return stop(next, standardResult(result));
    if (number && afterBlankLine && depth === 0 && moves.length > 1 && /^1\.?$/.test(number)) return stop(index);
    if (bracket === '[' && tagAt(text, index, false)) return stop(index);
    if (bracket === '(' && depth++ === 0) opened = moves.length;
    if (bracket === '{') {
      COMMENT_END.lastIndex = next;
      const close = COMMENT_END.exec(text);
      if (close?.[0] !== '}')
        return stop(close?.index ?? text.length, null, 'a comment is opened with { and never closed');
      const last = moves.at(-1);
      if (last && depth === 0) last.comment += ` ${text.slice(next, close.index)}`;
      next = close.index + 1;
    }
    if (bracket === ')' && depth > 0) depth--;
    else if (depth === 0 && (bracket === ')' || bracket === '[')) moves.push({ text: bracket, comment: '' });
    else if (depth === 0 && word && !JUDGEMENT.test(word)) moves.push({ text: word, comment: '' });
    afterBlankLine = space !== undefined && space.length > 1 && BLANK_LINE.test(space);
    index = next;
  }
  return stop(text.length);
}

function standardResult(written: string): string {
  if (written === '*') return written;
  if (/½|\/|\./.test(written)) return '1/2-1/2';
  return written.startsWith('1') ? '1-0' : '0-1';
}

/** Whether a line outside any game begins one that has no tags, rather than being prose. */
export function looksLikeMoves(line: string): boolean {
  const words = line
    .replace(/\{[^}]*\}?/g, ' ')
    .split(/[\s.…,]+/)
    .filter((word) => /\p{L}/u.test(word))
    .slice(0, 4);
  const moves = words.filter((word) => parseNotation(word).kind !== 'unreadable').length;
  return moves > 0 && (moves === words.length || (/^\d+\s?\./.test(line) && moves * 2 >= words.length));
}
