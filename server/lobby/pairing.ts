export interface Seeker {
  rating: number;
  sinceMs: number;
}

const FIRST_GAP = 100;
const DOUBLING_MS = 1500;
const ANYONE_AFTER_MS = 8000;

/** The rating difference that someone accepts after waiting this long. */
export function acceptedGap(waitedMs: number): number {
  return waitedMs >= ANYONE_AFTER_MS ? Infinity : FIRST_GAP * 2 ** (waitedMs / DOUBLING_MS);
}

/** Pairs seekers of one setup, closest ratings first. The longer wait of the two sets the gap. */
export function pairUp<T extends Seeker>(seekers: readonly T[], nowMs: number): [T, T][] {
  const sorted = seekers.toSorted((a, b) => a.rating - b.rating || a.sinceMs - b.sinceMs);
  const neighbours = sorted.flatMap((low, index) => {
    const high = sorted[index + 1];
    return high ? [{ low, high, gap: high.rating - low.rating }] : [];
  });
  const taken = new Set<T>();
  const pairs: [T, T][] = [];
  for (const { low, high, gap } of neighbours.sort((a, b) => a.gap - b.gap)) {
    if (taken.has(low) || taken.has(high) || gap > acceptedGap(nowMs - Math.min(low.sinceMs, high.sinceMs))) continue;
    taken.add(low).add(high);
    pairs.push([low, high]);
  }
  return pairs;
}
