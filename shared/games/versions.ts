import type { Game } from './contract.js';

export function findRules(game: Game, rulesVersion: number): Game | undefined {
  return [game, ...(game.earlierVersions ?? [])].find((each) => each.rulesVersion === rulesVersion);
}

/** The rules a stored match was played under. */
export function rulesAt(game: Game, rulesVersion: number): Game {
  const rules = findRules(game, rulesVersion);
  if (!rules) throw new Error(`This release has no version ${rulesVersion} of the rules of ${game.id}`);
  return rules;
}
