import type { Rng } from './rng.js';

/** What the conformance suite, the fault tests and the benchmark need to play a game. The product never loads it. */
export interface GameSamples<State, Action, View> {
  /** Options to try, as a client would send them. */
  options: object[];
  /** A random action that the rules accept from `seat`. Only a real-time game may have none. */
  action(view: View, seat: number, rng: Rng): Action | null;
  /** Required of a game with secrets: a state that differs only in what `viewer` may not know. Null is a spectator. */
  withOtherSecrets?(state: State, viewer: number | null, rng: Rng): State;
}
