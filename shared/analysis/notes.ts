import type { Step } from './tree.js';

// A comment is kept as a file has it, so commands that are unknown here are saved again untouched.
const COMMAND = /\[%[^[\]]*\]/g;
const MARKS = /\[%c[as]l\s([^[\]]*)\]/g;

/** Sets one of a step's lists. An empty one is left out. */
function withList<Key extends 'before' | 'comments' | 'glyphs'>(step: Step, key: Key, list: Step[Key] = []): Step {
  const changed = { ...step, [key]: list };
  if (list.length === 0) delete changed[key];
  return changed;
}

const tidied = (comments: string[]): string[] => comments.map((comment) => comment.trim()).filter(Boolean);

/** What comments say to a reader: their text without the commands. */
export function wordsOf(comments: readonly string[] = []): string {
  return tidied(comments.map((comment) => comment.replace(COMMAND, ''))).join('\n');
}

export function withWords(step: Step, key: 'before' | 'comments', words: string): Step {
  const commands = step[key]?.join(' ').match(COMMAND) ?? [];
  return withList(step, key, tidied([words, commands.join(' ')]));
}

/** Arrows and circles: the letter of a colour, then two squares or one, as in Ge2e4 and Rd5. */
export function marksOf({ comments = [] }: Step): string[] {
  return [...comments.join(' ').matchAll(MARKS)].flatMap(([, list = '']) => tidied(list.split(',')));
}

export function withMarks(step: Step, marks: readonly string[]): Step {
  const command = (name: string, list: string[]): string => (list.length > 0 ? `[%${name} ${list.join(',')}]` : '');
  const circles = marks.filter((mark) => mark.length <= 3);
  const arrows = marks.filter((mark) => mark.length > 3);
  const others = step.comments?.map((comment) => comment.replace(MARKS, '')) ?? [];
  return withList(step, 'comments', tidied([...others, command('csl', circles) + command('cal', arrows)]));
}

/** Adds or removes a glyph. Adding it removes its `rivals`: a move is not both good and bad. */
export function withGlyphToggled(step: Step, glyph: number, rivals: readonly number[]): Step {
  const { glyphs = [] } = step;
  const changed = glyphs.includes(glyph)
    ? glyphs.filter((other) => other !== glyph)
    : [...glyphs.filter((other) => !rivals.includes(other)), glyph].sort((a, b) => a - b);
  return withList(step, 'glyphs', changed);
}
