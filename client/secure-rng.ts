import type { Rng } from '../shared/games/rng.js';

/** For choices that an opponent must not be able to predict. It also works on a page served over plain HTTP. */
export const secureRng: Rng = {
  below: (bound) => Math.floor(((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32) * bound),
};
