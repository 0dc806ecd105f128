export interface Named {
  username: string;
  displayName: string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Equal for names that differ only in case, spacing, invisible marks or how their accents are encoded. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/\p{DI}/gu, '')
    .replace(/[\s\u2800]+/g, ' ')
    .trim();
}

/** A name to set in a sentence of plain text, which a right-to-left name would otherwise reorder. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Someone's name for a sentence, with their username if one of `company` goes by the same name. */
export function nameAmong({ username, displayName }: Named, company: readonly Named[] = []): string {
  const key = nameKey(displayName);
  const shared = company.some((other) => other.username !== username && nameKey(other.displayName) === key);
  return isolated(displayName) + (shared && username ? ` (@${username})` : '');
}
