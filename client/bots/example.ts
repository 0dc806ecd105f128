import type { Game } from '../../shared/games/contract.js';
import { SeededRng } from '../../shared/games/rng.js';
import { turnOf, type Turn } from './turn.js';

/** A real turn, from a match that the computer has played for some moves or ticks. It is the same every time. */
export function exampleTurn(game: Game, steps: number): Turn {
  const rng = SeededRng.fromSeed('1');
  const options = game.optionsSchema.parse({}) as Turn['options'];
  let position = game.setup(options, Math.max(2, game.seats.min), rng);
  const seatToAct = (): number => game.awaiting(position)[0] ?? 0;
  const viewOf = (seat: number): unknown => game.view(position, { seat, over: false });
  for (let step = 0; step < steps; step++) {
    const seat = seatToAct();
    const action = game.computer?.choose(viewOf(seat), seat, 'medium', rng);
    const acted = action ? game.act(position, seat, action, rng) : null;
    if (acted?.ok) position = acted.state;
    position = game.realtime?.tick(position, rng) ?? position;
  }
  const state = { view: viewOf(seatToAct()), clocksMs: null };
  return turnOf(game, { id: 'spar-1', setup: { game: game.id, options, rated: false }, state }, seatToAct(), rng);
}
