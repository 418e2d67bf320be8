import { FACINGS, GUNS, type Battle, type Facing, type Hex } from '../../battle/index.ts';
import { ALL_DIRECTIONS, firstUnit, NO_UNIT } from './cells.ts';
import { ROUTED, type Position, type Situation } from './state.ts';

/** A bit for each direction in the front of a stack that would stand in this hex with this facing (3). */
export function frontWith(battle: Battle, hex: Hex, facing: Facing): number {
  return battle.ground.effects[hex].allRound ? ALL_DIRECTIONS : (1 << facing) | (1 << ((facing + 5) % 6));
}

/** A bit for each direction in the front of the stack in a hex; none if all of it is routed (3). */
export function frontOf(battle: Battle, position: Position, hex: Hex): number {
  let front = 0;
  for (let unit = firstUnit(position, hex); unit !== NO_UNIT; unit = position.next[unit]) {
    if (position.square[unit]) return ALL_DIRECTIONS;
    if (position.step[unit] >= ROUTED) continue;
    front = frontWith(battle, hex, position.facing[unit]);
    // Troops are all in square or none is, so a crowded hex need not be read to its end.
    if (battle.units[unit].arm !== GUNS) break;
  }
  return front;
}

/** A bit for each direction next to one of these. */
export function directionsBeside(directions: number): number {
  return ((directions << 1) | (directions >> 5) | (directions >> 1) | (directions << 5)) & ALL_DIRECTIONS;
}

export function isInFront({ battle, position }: Situation, hex: Hex, other: Hex): boolean {
  const direction = battle.grid.direction(hex, other);
  return direction >= 0 && (frontOf(battle, position, hex) & (1 << direction)) !== 0;
}

/** The facings that put at least one of these neighbours in the front of a stack in `hex`. */
export function facingsToward(battle: Battle, hex: Hex, neighbours: readonly Hex[]): Facing[] {
  let directions = 0;
  for (const neighbour of neighbours) directions |= 1 << battle.grid.direction(hex, neighbour);
  return FACINGS.filter((facing) => (frontWith(battle, hex, facing) & directions) !== 0);
}

/** The neighbours of a hex that lie on the map. */
export function neighboursOf(battle: Battle, hex: Hex): readonly Hex[] {
  return battle.grid.within(hex, 1);
}
