import {
  BARRED,
  CAVALRY,
  INFANTRY,
  NO_HEX,
  opposite,
  type Hex,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import {
  chargeBonus,
  fullReach,
  isHeldBy,
  isUnrouted,
  ratingsOf,
  shockModifier,
  strengthOf,
  supportOf,
  whyUnfit,
  type Attackers,
  type Defenders,
  type Situation,
} from '../../rules/index.ts';
import { lowestBit } from './bits.ts';
import { siftChargers } from './charges.ts';

/** Some enemy troops, and the attacks that they could make. A set of them is an integer with a bit for each. */
export class Foes {
  readonly units: readonly Unit[];
  readonly cavalry: number;
  /** By hex: the set of foes that could stand there after a move. */
  readonly reach: Int32Array;
  private readonly side: Side;
  /** The set of foes that are fit to attack. */
  private fit = 0;
  /** For the hex last passed to `against`: who could attack it, by direction, and who could charge it. */
  private readonly around = new Int32Array(6);
  private chargers = 0;

  /** `side` is the one that they threaten. */
  constructor(s: Situation, side: Side, units: readonly Unit[]) {
    this.side = side;
    this.units = units;
    this.cavalry = this.those((unit) => s.battle.units[unit].arm === CAVALRY);
    this.reach = new Int32Array(s.battle.grid.size);
  }

  those(holds: (foe: Unit) => boolean): number {
    return this.units.reduce((bits, foe, index) => (holds(foe) ? bits | (1 << index) : bits), 0);
  }

  /** Fills in `reach` and `fit` for this position. */
  findReach(s: Situation): void {
    const { reach } = this;
    reach.fill(0);
    this.fit = 0;
    this.units.forEach((foe, index) => {
      if (!isUnrouted(s, foe)) return;
      if (!whyUnfit(s, foe)) this.fit |= 1 << index;
      reach[s.position.hex[foe]] |= 1 << index;
      for (const hex of fullReach(s, foe)) reach[hex] |= 1 << index;
    });
  }

  /** The set of foes that could attack a hex. `mayCharge`, `directionsOf` and `attack` then refer to this hex. */
  against(s: Situation, hex: Hex): number {
    const { grid, ground } = s.battle;
    const { around, cavalry } = this;
    let all = 0;
    for (let direction = 0; direction < 6; direction++) {
      const from = grid.neighbours[hex * 6 + direction];
      let foes = from === NO_HEX || isHeldBy(s.position, from, this.side) ? 0 : this.reach[from] & this.fit;
      if (foes !== 0) {
        const inward = from * 6 + opposite(direction);
        if (ground.stepCost[INFANTRY][inward] >= BARRED) foes &= cavalry;
        if (ground.stepCost[CAVALRY][inward] >= BARRED) foes &= ~cavalry;
      }
      all |= around[direction] = foes;
    }
    this.chargers = siftChargers(s, this.units, all & cavalry, hex, around);
    return around[0] | around[1] | around[2] | around[3] | around[4] | around[5];
  }

  get mayCharge(): boolean {
    return this.chargers !== 0;
  }

  /** A bit for each direction from which any of these could attack. */
  directionsOf(foes: number): number {
    let directions = 0;
    for (let direction = 0; direction < 6; direction++)
      if (this.around[direction] & foes) directions |= 1 << direction;
    return directions;
  }

  /** Combines foes into one attack: the strongest in full, the second times `share`, and the third times its square. */
  private combine(s: Situation, foes: number, share: number): Attackers {
    let [first, second, third, cohesion, charge] = [0, 0, 0, 0, 0];
    for (let left = foes; left !== 0; left &= left - 1) {
      const unit = this.units[lowestBit(left)];
      const ratings = ratingsOf(s, unit);
      third = Math.max(third, Math.min(second, ratings.strength));
      second = Math.max(second, Math.min(first, ratings.strength));
      first = Math.max(first, ratings.strength);
      cohesion = Math.max(cohesion, ratings.cohesion);
      if (left & -left & this.chargers) charge = Math.max(charge, chargeBonus(s, [unit]));
    }
    const allCavalry = (foes & ~this.cavalry) === 0;
    return { strength: first + share * (second + share * third), cohesion, charge, allCavalry };
  }

  /**
   * The modifier of the best attack that these foes could make: from one direction or, if they are several, from
   * front and rear.
   */
  attack(s: Situation, foes: number, share: number, defenders: Omit<Defenders, 'from'>): number {
    const attackers = this.combine(s, foes, share);
    const { hex, side, strength, cohesion, cavalry, square, front } = defenders;
    const defence = [{ hex, side, strength, cohesion, cavalry, square, front, from: 0 }];
    const from = (directions: number): number => {
      defence[0].from = directions;
      return shockModifier(s, attackers, defence, strengthOf(s, supportOf(s, hex, side, directions)));
    };
    let [inFront, behind, bestInFront, bestBehind] = [0, 0, -Infinity, -Infinity];
    for (let left = this.directionsOf(foes); left !== 0; left &= left - 1) {
      const direction = left & -left;
      const modifier = from(direction);
      if (direction & front) {
        if (modifier > bestInFront) [inFront, bestInFront] = [direction, modifier];
      } else if (modifier > bestBehind) [behind, bestBehind] = [direction, modifier];
    }
    const converges = inFront !== 0 && behind !== 0 && (foes & (foes - 1)) !== 0;
    return Math.max(bestInFront, bestBehind, converges ? from(inFront | behind) : -Infinity);
  }
}
