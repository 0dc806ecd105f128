export interface Rng {
  /** A whole number from 0 up to, not including, `bound`. */
  below(bound: number): number;
}

export type RngState = readonly [number, number, number, number];

/** The sfc32 generator. Stored matches replay through it, so its output must never change. */
export class SeededRng implements Rng {
  constructor(public state: RngState) {}

  /** `seed` is up to 32 hexadecimal digits. */
  static fromSeed(seed: string): SeededRng {
    const digits = seed.padStart(32, '0');
    const word = (index: number): number => Number.parseInt(digits.slice(index * 8, index * 8 + 8), 16) | 0;
    const rng = new SeededRng([word(0), word(1), word(2), word(3)]);
    for (let round = 0; round < 15; round++) rng.below(1);
    return rng;
  }

  below(bound: number): number {
    const [a, b, c, counter] = this.state;
    const result = (a + b + counter) | 0;
    this.state = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0, (counter + 1) | 0];
    return Math.floor(((result >>> 0) / 2 ** 32) * bound);
  }
}

export function pick<T>(items: readonly T[], rng: Rng): T {
  const item = items[rng.below(items.length)];
  if (item === undefined) throw new Error('Cannot pick from an empty list');
  return item;
}

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(rng.below(rest.length), 1));
}
