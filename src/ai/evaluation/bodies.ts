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

/** The bits of a small integer. */
const MOST_IN_A_BODY = 30;

/** A formation's troops of one arm, which attack together. A set of them is an integer with a bit for each. */
export class Body {
  readonly side: Side;
  readonly formation: Marker;
  readonly arm: Arm;
  /** The strongest first. */
  readonly units: readonly Unit[];
  /** By hex: those who could stand there after a move. */
  readonly reach: Int32Array;
  /** The hexes that any could. */
  readonly reached: Hex[] = [];
  /** Those fit to attack. */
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

export function bodiesOf(s: Situation): Body[] {
  const { units } = s.battle;
  return s.scenario.formationUnits.flatMap((all) =>
    [INFANTRY, CAVALRY].flatMap((arm) => {
      const troops = all
        .filter((unit) => units[unit].arm === arm)
        .sort((a, b) => units[b].goodOrder.strength - units[a].goodOrder.strength);
      return Array.from(
        { length: Math.ceil(troops.length / MOST_IN_A_BODY) },
        (_, part) => new Body(s, troops.slice(part * MOST_IN_A_BODY, (part + 1) * MOST_IN_A_BODY)),
      );
    }),
  );
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
