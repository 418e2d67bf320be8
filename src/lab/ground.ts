import { ALLIED, FRENCH, SIDES, type Hex, type Side } from '../battle/index.ts';
import { unroutedUnits, type Situation } from '../rules/index.ts';

/**
 * By hex, the side that holds it: an objective as the rules have it (12), and any other hex by having the nearer
 * unrouted unit. Null where neither is nearer.
 */
export function holdersOf(s: Situation): (Side | null)[] {
  const { battle, scenario, position } = s;
  const occupied = SIDES.map((side) => unroutedUnits(s, side).map((unit) => position.hex[unit]));
  const gapTo = (hex: Hex, side: Side): number => {
    let least = Infinity;
    for (const unitHex of occupied[side]) least = Math.min(least, battle.grid.distance(hex, unitHex));
    return least;
  };
  const holders = Array.from({ length: battle.grid.size }, (_, hex): Side | null => {
    const [french, allied] = [gapTo(hex, FRENCH), gapTo(hex, ALLIED)];
    return french === allied ? null : french < allied ? FRENCH : ALLIED;
  });
  scenario.objectives.forEach(({ hex }, objective) => (holders[hex] = position.control[objective]));
  return holders;
}
