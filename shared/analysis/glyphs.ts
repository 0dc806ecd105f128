export interface Glyph {
  /** Its number in PGN. */
  number: number;
  symbol: string;
  name: string;
  /** How else files write it. */
  spellings?: string[];
}

export const MOVE_GLYPHS: readonly Glyph[] = [
  { number: 1, symbol: '!', name: 'Good move' },
  { number: 2, symbol: '?', name: 'Mistake' },
  { number: 3, symbol: '!!', name: 'Brilliant move', spellings: ['‼'] },
  { number: 4, symbol: '??', name: 'Blunder', spellings: ['⁇'] },
  { number: 5, symbol: '!?', name: 'Interesting move', spellings: ['⁉'] },
  { number: 6, symbol: '?!', name: 'Dubious move', spellings: ['⁈'] },
];

/** `{0}` and `{1}` stand for the names of the seats. */
export const POSITION_GLYPHS: readonly Glyph[] = [
  { number: 18, symbol: '+−', name: '{0} is winning', spellings: ['+-', '+--'] },
  { number: 16, symbol: '±', name: '{0} is better', spellings: ['+/-'] },
  { number: 14, symbol: '+=', name: '{0} is slightly better', spellings: ['⩲', '+/='] },
  { number: 10, symbol: '=', name: 'Equal position' },
  { number: 13, symbol: '∞', name: 'Unclear position' },
  { number: 15, symbol: '=+', name: '{1} is slightly better', spellings: ['⩱', '=/+'] },
  { number: 17, symbol: '∓', name: '{1} is better', spellings: ['-/+'] },
  { number: 19, symbol: '−+', name: '{1} is winning', spellings: ['-+'] },
];

export const OTHER_GLYPHS: readonly Glyph[] = [
  { number: 7, symbol: '□', name: 'Only move' },
  { number: 22, symbol: '⨀', name: 'Zugzwang' },
  { number: 36, symbol: '↑', name: 'Initiative' },
  { number: 40, symbol: '→', name: 'Attack' },
  { number: 44, symbol: '=∞', name: 'Compensation', spellings: ['=/∞'] },
  { number: 132, symbol: '⇆', name: 'Counterplay' },
  { number: 140, symbol: '∆', name: 'With the idea' },
  { number: 142, symbol: '⌓', name: 'Better is' },
  { number: 146, symbol: 'N', name: 'Novelty', spellings: ['TN'] },
];

const ALL = [...MOVE_GLYPHS, ...POSITION_GLYPHS, ...OTHER_GLYPHS];
const BY_SPELLING = new Map(
  ALL.flatMap(({ number, symbol, spellings = [] }) => [symbol, ...spellings].map((text) => [text, number] as const)),
);

export const glyphWritten = (text: string): number | undefined => BY_SPELLING.get(text.replace(/[−–]/g, '-'));

export function glyphNumbered(number: number): Glyph {
  return ALL.find((glyph) => glyph.number === number) ?? { number, symbol: `$${number}`, name: `Glyph ${number}` };
}

export function nameOfGlyph({ name }: Glyph, seatNames: readonly string[]): string {
  return name.replace(/\{(\d)\}/, (_, seat: string) => seatNames[Number(seat)] ?? `Seat ${seat}`);
}
