import type { Game } from './contract.js';

/** The rules a stored match was played under. */
export function rulesAt(game: Game, rulesVersion: number): Game {
  const rules = [game, ...(game.earlierVersions ?? [])].find((each) => each.rulesVersion === rulesVersion);
  if (!rules) throw new Error(`This release has no version ${rulesVersion} of the rules of ${game.id}`);
  return rules;
}
