import { CAVALRY, FACINGS, NO_HEX, type Facing, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  frontWith,
  fullReach,
  inGoodOrder,
  isHeldBy,
  isTroops,
  ratingsOf,
  ratioModifier,
  type Situation,
} from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import { best } from './best.ts';
import { distanceToNearest, enemyTroops, whereabouts } from './forces.ts';
import { expectedGain, stakesOf, type Stakes } from './worth.ts';

/** The bits of a small integer. */
const MOST_FOES = 30;

/** What an attacker risks, on average. */
export function attackersStakes(): Stakes {
  return { light: WEIGHTS.attackerLight, heavy: WEIGHTS.attackerHeavy };
}

interface Foe {
  readonly strength: number;
  /** Its cohesion, and for cavalry what a charge would add. */
  readonly edge: number;
}

/** A stack as it would defend. */
export interface Defence {
  readonly strength: number;
  readonly cohesion: number;
  readonly stakes: Stakes;
}

export function defenceOf(s: Situation, units: readonly Unit[], prize: number): Defence {
  const troops = units.filter((unit) => isTroops(s, unit));
  let strength = troops.length > 0 ? 0 : s.battle.charts.shock.gunsStrength;
  let cohesion = 0;
  for (const unit of troops) strength += ratingsOf(s, unit).strength;
  for (const unit of troops.length > 0 ? troops : units)
    cohesion = Math.max(cohesion, ratingsOf(s, unit).cohesion);
  return { strength, cohesion, stakes: stakesOf(s, units, prize) };
}

/** Where the enemy could get to in its next activations, worked out once for some units that are about to move. */
export class Threats {
  /** The enemy troops near enough to matter, nearest first. */
  readonly units: readonly Unit[];
  private readonly foes: readonly Foe[];
  /** By hex: a bit for each foe that could stand there. */
  private readonly reach: Int32Array;
  private readonly cavalry: number = 0;
  private readonly side: Side;

  constructor(s: Situation, side: Side, near: readonly Unit[]) {
    const { grid, units, charts } = s.battle;
    const gap = (foe: Unit): number => {
      let least = Infinity;
      for (const unit of near) {
        const distance = grid.distance(s.position.hex[foe], whereabouts(s, unit));
        least = Math.min(least, distance - ratingsOf(s, unit).movement);
      }
      return least - ratingsOf(s, foe).movement;
    };
    this.side = side;
    this.units = enemyTroops(s, side)
      .map((unit) => ({ unit, gap: gap(unit) }))
      .filter(({ gap }) => gap <= 2)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_FOES)
      .map(({ unit }) => unit);
    this.reach = new Int32Array(grid.size);
    this.foes = this.units.map((unit) => {
      const { strength, cohesion } = ratingsOf(s, unit);
      const charges = units[unit].type === 'heavy-cavalry' && inGoodOrder(s, unit);
      return { strength, edge: cohesion + (charges ? charts.charge.heavy / 2 : 0) };
    });
    for (const [index, unit] of this.units.entries()) {
      if (units[unit].arm === CAVALRY) this.cavalry |= 1 << index;
      this.reach[s.position.hex[unit]] |= 1 << index;
      for (const hex of fullReach(s, unit)) this.reach[hex] |= 1 << index;
    }
  }

  canReach(hex: Hex): boolean {
    return this.reach[hex] !== 0;
  }

  /** Whether cavalry, and nothing else, could attack this hex. */
  isOnlyCavalry({ battle }: Situation, hex: Hex): boolean {
    const foes = battle.grid.within(hex, 1).reduce((bits, neighbour) => bits | this.reach[neighbour], 0);
    return foes !== 0 && (foes & ~this.cavalry) === 0;
  }

  /** What the enemy would expect to gain by attacking such a stack in this hex, if it faced the best way. */
  danger(s: Situation, hex: Hex, defence: Defence): number {
    const { grid, ground, charts } = s.battle;
    let foes = 0;
    let directions = 0;
    let friends = 0;
    let climb = Infinity;
    for (let direction = 0; direction < 6; direction++) {
      const from = grid.neighbours[hex * 6 + direction];
      if (from === NO_HEX) continue;
      if (isHeldBy(s.position, from, this.side)) friends++;
      else if (this.reach[from] !== 0) {
        foes |= this.reach[from];
        directions |= 1 << direction;
        climb = Math.min(climb, ground.level[hex] - ground.level[from]);
      }
    }
    if (foes === 0) return 0;

    let strongest = 0;
    let strength = 0;
    let edge = 0;
    for (; foes !== 0; foes &= foes - 1) {
      const foe = this.foes[31 - Math.clz32(foes & -foes)];
      strongest = Math.max(strongest, foe.strength);
      strength += foe.strength;
      edge = Math.max(edge, foe.edge);
    }
    const attack = strongest + Math.min(2 * strongest, WEIGHTS.joining * (strength - strongest));
    const outflanked = !FACINGS.some((facing) => (directions & ~frontWith(s.battle, hex, facing)) === 0);
    const modifier =
      ratioModifier(charts, attack, defence.strength + Math.min(friends, 2)) +
      (edge - defence.cohesion) +
      (outflanked ? charts.shock.rear : 0) +
      ground.effects[hex].shock +
      Math.max(0, climb) * charts.slope.shock;
    return Math.max(0, expectedGain(charts, modifier, attackersStakes(), defence.stakes));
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
