import { FACINGS, type Facing, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { defendersOf, frontWith, ratingsOf, type Defenders, type Situation } from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import { best } from './best.ts';
import { Foes, MOST_FOES } from './foes.ts';
import { distanceToNearest, enemyTroops, whereabouts } from './forces.ts';
import { expectedGain, stakesOf, type Stakes } from './worth.ts';

/** What an attacker risks, on average. */
export function attackersStakes(): Stakes {
  return { light: WEIGHTS.attackerLight, heavy: WEIGHTS.attackerHeavy };
}

/** A stack as it would defend, wherever it stood. */
export interface Defence {
  readonly defenders: Defenders;
  readonly stakes: Stakes;
}

export function defenceOf(s: Situation, units: readonly Unit[], prize: number, square = false): Defence {
  const defenders = defendersOf(s, units, whereabouts(s, units[0]), 0, 0, square);
  return { defenders, stakes: stakesOf(s, units, prize) };
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** Where the enemy could get to in its next activations, worked out once for some units that are about to move. */
export class Threats {
  /** The enemy troops near enough to matter, nearest first. */
  readonly units: readonly Unit[];
  private readonly foes: Foes;

  constructor(s: Situation, side: Side, near: readonly Unit[]) {
    const { grid, rules } = s.battle;
    const gap = (foe: Unit): number => {
      let least = Infinity;
      for (const unit of near) {
        const distance = grid.distance(s.position.hex[foe], whereabouts(s, unit));
        const { movement } = ratingsOf(s, unit);
        const forced = Math.max(rules.forcedMarchDistance + 1, distance - movement * rules.forcedMarchRate);
        least = Math.min(least, distance - movement, rules.forcedMarch ? forced : Infinity);
      }
      return least - ratingsOf(s, foe).movement;
    };
    this.units = enemyTroops(s, side)
      .map((unit) => ({ unit, gap: gap(unit) }))
      .filter(({ gap }) => gap <= 2)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_FOES)
      .map(({ unit }) => unit);
    this.foes = new Foes(s, side, this.units);
    this.foes.survey(s);
  }

  canReach(hex: Hex): boolean {
    return this.foes.reach[hex] !== 0;
  }

  isOpenToCharge(s: Situation, hex: Hex): boolean {
    return this.foes.against(s, hex) !== 0 && this.foes.mayCharge;
  }

  /** What the enemy would expect to gain by attacking such a stack in this hex, if it faced the best way. */
  danger(s: Situation, hex: Hex, { defenders, stakes }: Defence): number {
    const foes = this.foes.against(s, hex);
    if (foes === 0) return 0;
    const directions = this.foes.directionsOf(foes);
    const facing = best(FACINGS, (each) => countBits(directions & frontWith(s.battle, hex, each)))!;
    const { side, strength, cohesion, cavalry, square } = defenders;
    const there = { hex, side, strength, cohesion, cavalry, square, front: frontWith(s.battle, hex, facing) };
    const modifier = this.foes.attack(s, foes, WEIGHTS.joining, there);
    return Math.max(0, expectedGain(s.battle.charts, modifier, attackersStakes(), stakes));
  }

  distanceFrom(s: Situation, hex: Hex): number {
    return distanceToNearest(s, hex, this.units);
  }
}

/** Of these facings, the one that looks most squarely at the enemy, the near and the strong counting most. */
export function facingToEnemy(
  s: Situation,
  side: Side,
  hex: Hex,
  facings: readonly Facing[],
  foes: readonly Unit[] = enemyTroops(s, side),
): Facing {
  const { grid, forward } = s.battle;
  const here = grid.centre(hex);
  const angleOf = (facing: Facing): number => (facing * Math.PI) / 3;
  // With no enemy about, the enemy's edge.
  let east = 0;
  let north = 1e-6 * Math.cos(angleOf(forward[side]));
  for (const foe of foes) {
    const there = grid.centre(s.position.hex[foe]);
    const weight = ratingsOf(s, foe).strength / ((there.x - here.x) ** 2 + (there.y - here.y) ** 2) ** 1.5;
    east += (there.x - here.x) * weight;
    north += (here.y - there.y) * weight;
  }
  return best(facings, (facing) => east * Math.sin(angleOf(facing)) + north * Math.cos(angleOf(facing)))!;
}
