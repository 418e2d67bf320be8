import { FACINGS, type Facing, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { defendersOf, frontWith, ratingsOf, type Defenders, type Situation } from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import { best } from './best.ts';
import { countBits, MOST_BITS } from './bits.ts';
import { Foes } from './foes.ts';
import { distanceToNearest, enemyTroops, whereabouts } from './forces.ts';
import { expectedGain, stakesOf, type Stakes } from './worth.ts';

/** What an attacker risks, on average. */
function attackersStakes(): Stakes {
  return { light: WEIGHTS.attackerLight, heavy: WEIGHTS.attackerHeavy };
}

/** What a stack brings to a defence and stands to lose, apart from its hex and its facing. */
export interface Defence {
  readonly defenders: Defenders;
  readonly stakes: Stakes;
}

export function defenceOf(s: Situation, units: readonly Unit[], prize: number, square = false): Defence {
  const defenders = defendersOf(s, units, whereabouts(s, units[0]), 0, 0, square);
  return { defenders, stakes: stakesOf(s, units, prize) };
}

/** The enemy troops that could come into contact with these units once both have moved, nearest first. */
export function foesNear(s: Situation, side: Side, near: readonly Unit[]): Unit[] {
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
  return enemyTroops(s, side)
    .map((unit) => ({ unit, gap: gap(unit) }))
    .filter(({ gap }) => gap <= 2)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_BITS)
    .map(({ unit }) => unit);
}

/** Where some of the enemy could get to in their next activations, worked out once for a movement step. */
export class Threats {
  readonly units: readonly Unit[];
  private readonly foes: Foes;

  constructor(s: Situation, side: Side, units: readonly Unit[]) {
    this.units = units;
    this.foes = new Foes(s, side, units);
    this.foes.findReach(s);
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

/** By facing: its unit vector. */
const EASTINGS = FACINGS.map((facing) => Math.sin((facing * Math.PI) / 3));
const NORTHINGS = FACINGS.map((facing) => Math.cos((facing * Math.PI) / 3));

/** Of these facings, the one that looks most squarely at the enemy, the near and the strong counting most. */
export function facingToEnemy(
  s: Situation,
  side: Side,
  hex: Hex,
  facings: readonly Facing[],
  foes: readonly Unit[] = enemyTroops(s, side),
): Facing {
  const { grid, forward } = s.battle;
  // With no enemy on the map, it faces the enemy's edge.
  let east = 0;
  let north = 1e-6 * NORTHINGS[forward[side]];
  for (const foe of foes) {
    const rows = grid.r[s.position.hex[foe]] - grid.r[hex];
    const x = grid.q[s.position.hex[foe]] - grid.q[hex] + rows / 2;
    const y = (rows * Math.sqrt(3)) / 2;
    const square = x * x + y * y;
    const weight = ratingsOf(s, foe).strength / (square * Math.sqrt(square));
    east += x * weight;
    north -= y * weight;
  }
  return best(facings, (facing) => east * EASTINGS[facing] + north * NORTHINGS[facing])!;
}
