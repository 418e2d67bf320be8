// The units that a sketch shows, and the part of the map that it frames.
import {
  NEVER,
  SIDES,
  type Battle,
  type Hex,
  type Scenario,
  type Side,
  type UnitInfo,
} from '../../../battle/index.ts';
import { middleOf } from '../../board/framing.ts';
import { allHexes, boxAround, HEX_WIDTH, type Box } from '../../board/geometry.ts';

/** A smaller frame would show too little terrain to recognise. */
const LEAST_FRAME = 9 * HEX_WIDTH;

interface SketchedUnit extends Pick<UnitInfo, 'side' | 'arm'> {
  readonly hex: Hex;
}

export interface SketchedArea {
  /** One for each hex that holds units. */
  readonly troops: readonly SketchedUnit[];
  /** One for each hex at which units are yet to come on. */
  readonly entries: readonly SketchedUnit[];
  /** A square. */
  readonly frame: Box;
}

function onePerHex(spots: readonly SketchedUnit[]): SketchedUnit[] {
  return [...new Map(spots.toReversed().map((spot) => [spot.hex, spot])).values()];
}

/** A square around the hexes, slid back over the map where it would show blank paper. */
function frameAround({ grid }: Battle, hexes: readonly Hex[]): Box {
  const field = boxAround(grid, allHexes(grid));
  const box = hexes.length > 0 ? boxAround(grid, hexes, 0.7 * HEX_WIDTH) : field;
  const size = Math.max(box.width, box.height, Math.min(LEAST_FRAME, field.width, field.height));
  const start = (middle: number, from: number, length: number): number => {
    const spare = length + HEX_WIDTH - size;
    const least = from - HEX_WIDTH / 2;
    return least + (spare < 0 ? spare / 2 : Math.max(0, Math.min(spare, middle - size / 2 - least)));
  };
  const { x, y } = middleOf(box);
  return { x: start(x, field.x, field.width), y: start(y, field.y, field.height), width: size, height: size };
}

/** At the set-up or, given each unit's hex, in a game under way. */
export function sketchedAreaOf(battle: Battle, scenario: Scenario, hexes?: readonly Hex[]): SketchedArea {
  const spots = (hexOf: (unit: number) => Hex | null): SketchedUnit[] =>
    onePerHex(
      battle.units.flatMap(({ side, arm }, unit) => {
        const hex = hexOf(unit);
        return hex === null || hex < 0 ? [] : { side, arm, hex };
      }),
    );
  const { arrivals, objectives } = scenario;
  const troops = spots((unit) => hexes?.[unit] ?? (arrivals[unit].turn === 0 ? arrivals[unit].hex : null));
  const isAbsent = (side: Side): boolean => troops.every((spot) => spot.side !== side);
  const entries = spots((unit) => {
    const { turn, hex } = arrivals[unit];
    return turn > 0 && turn < NEVER && (!hexes || isAbsent(battle.units[unit].side)) ? hex : null;
  });
  // Reinforcements' entry hexes widen the frame only for a side that has no unit on the map.
  const armies = SIDES.flatMap((side) =>
    (isAbsent(side) ? entries : troops).filter((spot) => spot.side === side),
  );
  const frame = frameAround(
    battle,
    [...armies, ...objectives].map(({ hex }) => hex),
  );
  return { troops, entries, frame };
}
