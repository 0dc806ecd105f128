import { obstacleTo, shipAt, type Layout } from '../../../../shared/games/battleship/fleet.js';
import { cellAt, type Point } from '../../../../shared/games/battleship/grid.js';
import { SHIPS, type Berth, type Ship } from '../../../../shared/games/battleship/ships.js';

/** A ship that has been picked up. */
export interface Hand {
  ship: Ship;
  across: boolean;
  /** Which of its cells is under the pointer, from 0 at its top or left end. */
  grip: number;
}

/** A fleet while it is being placed. The ship in hand is never in the layout. */
export interface Draft {
  layout: Layout;
  hand: Hand | null;
  /** The cell that the pointer or the keyboard is at. */
  aim: Point | null;
  /** The ship that Rotate turns while none is in hand. */
  latest: Ship | null;
}

/** Starts from `layout`, with the largest ship that it lacks in hand. */
export function draftOf(layout: Layout, across = true): Draft {
  const ship = SHIPS.find(({ name }) => !layout[name]);
  return { layout, hand: ship ? { ship, across, grip: 0 } : null, aim: null, latest: null };
}

/** Where the ship in hand would land, and what is in its way there. */
export function previewOf({ layout, hand, aim }: Draft): { ship: Ship; berth: Berth; obstacle: string | null } | null {
  if (!hand || !aim) return null;
  const { ship, across, grip } = hand;
  const berth = across ? { x: aim.x - grip, y: aim.y, across } : { x: aim.x, y: aim.y - grip, across };
  return { ship, berth, obstacle: obstacleTo(layout, ship, berth) };
}

/** Picks up a ship, from the dock or the board. A ship that was in hand goes back to the dock. */
export function lift(draft: Draft, ship: Ship, at: Point | null = null): Draft {
  const berth = draft.layout[ship.name];
  const across = berth?.across ?? draft.hand?.across ?? true;
  const grip = berth && at ? at.x - berth.x + (at.y - berth.y) : 0;
  const layout = { ...draft.layout, [ship.name]: undefined };
  return { ...draft, layout, hand: { ship, across, grip }, aim: at ?? berth ?? null };
}

/** Puts down the ship in hand if it fits, and takes the next from the dock. */
export function drop(draft: Draft): Draft {
  const preview = previewOf(draft);
  if (!preview || preview.obstacle) return draft;
  const { ship, berth } = preview;
  return { ...draftOf({ ...draft.layout, [ship.name]: berth }, berth.across), latest: ship };
}

/** A tap or Enter on a cell: it puts down the ship in hand, or else picks up the ship that is there. */
export function choose(draft: Draft, at: Point): Draft {
  if (draft.hand) return drop({ ...draft, aim: at });
  const ship = shipAt(draft.layout, cellAt(at));
  return ship ? lift(draft, ship, at) : draft;
}

/** Turns the ship in hand. With none, the latest turns where it lies, and stays in hand if it no longer fits. */
export function rotate(draft: Draft): Draft {
  if (draft.hand) return { ...draft, hand: { ...draft.hand, across: !draft.hand.across } };
  return drop(rotate(lift(draft, draft.latest ?? SHIPS[0])));
}
