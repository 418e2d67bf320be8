import { BARRED, enemyOf, INFANTRY, type Side, type Unit } from '../battle/index.ts';
import { isUnrouted, isTroops, unroutedUnits, unitsIn, type Situation } from '../rules/index.ts';

/** Whether the hex each side of a unit's front holds friendly troops, or cannot be attacked from. */
function guardsFlanks(s: Situation, unit: Unit, side: Side): boolean {
  const { battle, position } = s;
  const [hex, facing] = [position.hex[unit], position.facing[unit]];
  return [facing + 1, facing + 4].every((direction) => {
    const step = hex * 6 + (direction % 6);
    return (
      battle.ground.stepCost[INFANTRY][step] >= BARRED ||
      unitsIn(position, battle.grid.neighbours[step]).some(
        (other) => battle.units[other].side === side && isTroops(s, other) && isUnrouted(s, other),
      )
    );
  });
}

/**
 * The troops of the side that `attacker` fights whose two flanks are guarded. Those with an all-round front have no
 * flanks, and are left out.
 */
export function guardedAgainst(s: Situation, attacker: Side): Unit[] {
  const { battle, position } = s;
  const side = enemyOf(attacker);
  return unroutedUnits(s, side).filter(
    (unit) =>
      isTroops(s, unit) &&
      !position.square[unit] &&
      !battle.ground.effects[position.hex[unit]].allRound &&
      guardsFlanks(s, unit, side),
  );
}
