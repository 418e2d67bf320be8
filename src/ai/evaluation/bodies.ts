import {
  CAVALRY,
  INFANTRY,
  type Arm,
  type Hex,
  type Marker,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import type { Situation } from '../../rules/index.ts';
import { MOST_BITS } from '../judgement/bits.ts';

/** A formation's troops of one arm, which attack together. A set of them is an integer with a bit for each. */
export class Body {
  readonly side: Side;
  readonly formation: Marker;
  readonly arm: Arm;
  /** The strongest first. */
  readonly units: readonly Unit[];
  /** By hex: the set of its units that could stand there after a move. */
  readonly reach: Int32Array;
  /** The hexes where `reach` is not empty. */
  readonly reached: Hex[] = [];
  /** The set of its units that are fit to attack. */
  fit = 0;

  constructor({ battle }: Situation, units: readonly Unit[]) {
    const { side, formation, arm } = battle.units[units[0]];
    this.side = side;
    this.formation = formation;
    this.arm = arm;
    this.units = units;
    this.reach = new Int32Array(battle.grid.size);
  }
}

/** A formation with more troops of one arm than a set can hold makes several bodies. */
export function bodiesOf(s: Situation): Body[] {
  const { units } = s.battle;
  return s.scenario.formationUnits.flatMap((all) =>
    [INFANTRY, CAVALRY].flatMap((arm) => {
      const troops = all
        .filter((unit) => units[unit].arm === arm)
        .sort((a, b) => units[b].goodOrder.strength - units[a].goodOrder.strength);
      return Array.from(
        { length: Math.ceil(troops.length / MOST_BITS) },
        (_, part) => new Body(s, troops.slice(part * MOST_BITS, (part + 1) * MOST_BITS)),
      );
    }),
  );
}
