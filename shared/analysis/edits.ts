import { arrange, childrenIn, parentOf, pathTo, startOfLine, type Step, type Tree } from './tree.js';

/** A tree, and the step that is on the board. Every edit renumbers the steps, so it answers with both. */
export interface Place {
  tree: Tree;
  at: number;
}

function rearranged(steps: Tree, children: number[][], at: number): Place {
  const { tree, places } = arrange(steps, children);
  return { tree, at: places[at] ?? 0 };
}

/** Follows `moves` from `at`, adding those that the tree lacks. With nothing to add, the tree is the same object. */
export function withLine({ tree, at }: Place, moves: readonly string[]): Place {
  const steps = [...tree];
  let parent = at;
  for (const move of moves) {
    const known = steps.findIndex((step) => step.parent === parent && step.move === move);
    parent = known >= 0 ? known : steps.push({ parent, move }) - 1;
  }
  return steps.length === tree.length ? { tree, at: parent } : rearranged(steps, childrenIn(steps), parent);
}

function withFirst({ tree, at }: Place, favoured: number[]): Place {
  const children = childrenIn(tree);
  for (const step of favoured) {
    const parent = parentOf(tree, step);
    children[parent] = [step, ...(children[parent] ?? []).filter((other) => other !== step)];
  }
  return rearranged(tree, children, at);
}

/** The variation that holds `at` changes places with the line that it branches from. */
export function promoted(place: Place): Place {
  const start = startOfLine(place.tree, place.at);
  return start === 0 ? place : withFirst(place, [start]);
}

export function asMainLine(place: Place): Place {
  return startOfLine(place.tree, place.at) === 0 ? place : withFirst(place, pathTo(place.tree, place.at));
}

/** Without the move at `at` and all that follows it. */
export function cutOff({ tree, at }: Place): Place {
  if (at === 0) return { tree, at };
  const parent = parentOf(tree, at);
  const children = childrenIn(tree);
  children[parent] = children[parent]?.filter((other) => other !== at) ?? [];
  return rearranged(tree, children, parent);
}

export function annotated({ tree, at }: Place, change: (step: Step) => Step): Place {
  return { tree: tree.map((step, index) => (index === at ? change(step) : step)), at };
}

/** The next (1) or previous (-1) alternative to the move at `at`, or to the variation that holds it. */
export function alternativeTo({ tree, at }: Place, direction: 1 | -1): number | null {
  const children = childrenIn(tree);
  for (const step of [at, startOfLine(tree, at)]) {
    const siblings = children[parentOf(tree, step)] ?? [];
    if (siblings.length > 1) return siblings.at((siblings.indexOf(step) + direction) % siblings.length) ?? null;
  }
  return null;
}
