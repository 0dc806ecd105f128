import { randomInt } from 'node:crypto';
import type { Rng } from '../../shared/games/rng.js';

/** Unrelated to any match's seed, so that its draws can neither be predicted nor give a seed away. */
export const secureRng: Rng = { below: (bound) => randomInt(bound) };
