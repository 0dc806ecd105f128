// Control characters, line separators, lone surrogates and the marks that reorder text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text as it is safe to store and to print on one line of a page, a terminal or a log. */
export function plainText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
}

/** Length as people count it: an emoji is one character, not two. */
export function characterCount(text: string): number {
  return [...text].length;
}
