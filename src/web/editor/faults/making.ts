import { SIDE_NAMES, type BattleData, type SideName } from '../../../battle/index.ts';
import type { JumpTarget } from '../common/editing.ts';
import { counterStartsOf } from '../edits/counter-starts.ts';

/** A step of the to-do list for a battle made from an empty one. */
export interface MakingStep {
  readonly name: 'armies' | 'map' | 'formations' | 'units' | 'commanders' | 'setUp' | 'objectives';
  /** No game can be played without it. */
  readonly isNeeded: boolean;
  readonly isDone: boolean;
  /** The sides for which it is still to do, if it is done side by side. */
  readonly lacking: readonly SideName[];
  /** Where it is done. */
  readonly path: JumpTarget['path'];
}

/** From an empty battle to one that can be played, in an order in which each step has all that it needs. */
export function stepsOf(data: BattleData, scenario: number): MakingStep[] {
  const { sides, map, formations, units, commanders, scenarios } = data;
  const sideOf = new Map(formations.map(({ id, side }) => [id, side]));
  const unitsOf = (side: SideName): BattleData['units'] =>
    units.filter(({ formation }) => sideOf.get(formation) === side);
  const placed = counterStartsOf(scenarios[scenario]);
  const bySide = (isDone: (side: SideName) => boolean): Pick<MakingStep, 'isDone' | 'lacking'> => ({
    isDone: SIDE_NAMES.every(isDone),
    lacking: SIDE_NAMES.filter((side) => !isDone(side)),
  });
  const whole = (isDone: boolean): Pick<MakingStep, 'isDone' | 'lacking'> => ({ isDone, lacking: [] });
  const drawn = [...Object.values(map.terrain), ...Object.values(map.elevation), map.roads, map.streams];
  const at = ['scenarios', scenario];
  return [
    {
      name: 'armies',
      isNeeded: false,
      path: ['sides'],
      ...whole(SIDE_NAMES.some((side) => sides[side].name)),
    },
    { name: 'map', isNeeded: false, path: ['map'], ...whole(drawn.some(({ length }) => length > 0)) },
    {
      name: 'formations',
      isNeeded: true,
      path: ['formations'],
      ...bySide((side) => [...sideOf.values()].includes(side)),
    },
    {
      name: 'commanders',
      isNeeded: false,
      path: ['commanders'],
      ...bySide((side) => commanders.some((each) => each.side === side)),
    },
    { name: 'units', isNeeded: true, path: ['units'], ...bySide((side) => unitsOf(side).length > 0) },
    {
      name: 'setUp',
      isNeeded: true,
      path: at,
      ...bySide((side) => unitsOf(side).some(({ id }) => placed.has(id))),
    },
    {
      name: 'objectives',
      isNeeded: false,
      path: [...at, 'victory', 'objectives'],
      ...whole(scenarios[scenario].victory.objectives.length > 0),
    },
  ];
}

/** Whether no scenario has yet been through every step that is needed. */
export function isUnfinished(data: BattleData): boolean {
  return data.scenarios.every((_, i) => stepsOf(data, i).some(({ isNeeded, isDone }) => isNeeded && !isDone));
}
