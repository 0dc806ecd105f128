import { looksLikeMoves, readMovetext, type Movetext } from './movetext.js';
import { tagAt, type Tags } from './tags.js';

export interface WrittenGame extends Omit<Movetext, 'end'> {
  tags: Tags;
}

const GAP = /(?:[\s\p{Cc}\p{Cf}]+|[%;].*){0,1000}/uy;
const LINE = /.{0,300}/y;

function skip(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return index + (pattern.exec(text)?.[0].length ?? 0);
}

function readTags(text: string, start: number): { tags: Map<string, string>; end: number } {
  const tags = new Map<string, string>();
  for (let index = start; ;) {
    const tag = tagAt(text, index, tags.size > 0);
    // A second Event tag belongs to the next game, after one that has no moves.
    if (!tag || (tag.name === 'Event' && tags.has('Event'))) return { tags, end: index };
    tags.set(tag.name, tag.value);
    index = skip(GAP, text, tag.end);
  }
}

/** Finds the games in a text, passing over any prose before, between and after them. */
export function* splitGames(source: string): Generator<WrittenGame> {
  const text = source.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n').replaceAll('\u00a0', ' ');
  for (let index = skip(GAP, text, 0); index < text.length; index = skip(GAP, text, index)) {
    const { tags, end: tagsEnd } = readTags(text, index);
    const lineEnd = skip(LINE, text, index);
    const line = text.slice(index, lineEnd);
    if (tags.size === 0 && !looksLikeMoves(line)) {
      index = afterProse(text, index, line, lineEnd);
      continue;
    }
    const { end, ...movetext } = readMovetext(text, tagsEnd);
    const number = tags.size === 0 ? Number(/^\d+(?=\s?\.)/.exec(line)?.[0] ?? 1) : 1;
    if (number === 1) yield { tags: Object.fromEntries(tags), ...movetext };
    else
      yield { tags: {}, moves: [], result: null, fault: `it starts at move ${number}, with no FEN tag to start from` };
    index = Math.max(end, index + 1);
  }
}

/** A comment outside a game may quote moves, and a title may share its line with the first tag. */
function afterProse(text: string, index: number, line: string, lineEnd: number): number {
  const comment = /^\{[^{}[]*\}/.exec(text.slice(index, index + 10_000));
  if (comment) return index + comment[0].length;
  const tag = line.search(/(?<=.)\[\w+ "/);
  return tag > 0 ? index + tag : Math.max(lineEnd, index + 1);
}
