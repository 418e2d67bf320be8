import { BARRED, INFANTRY, NO_HEX, opposite, type Charts, type Hex, type Side } from '../../battle/index.ts';
import { isHeldBy, zonesIn } from '../core/cells.ts';
import { addModifier } from '../core/dice.ts';
import type { Modifier } from '../core/events.ts';
import { directionsBeside } from '../core/facing.ts';
import type { Situation } from '../core/state.ts';

// The modifiers of a shock (8.3). They read figures, not counters, so the computer can use them for imagined attacks.

export interface Attackers {
  readonly strength: number;
  readonly cohesion: number;
  /** The best bonus among the chargers. */
  readonly charge: number;
  readonly allCavalry: boolean;
}

/** The defenders who count in one hex. */
export interface Defenders {
  readonly hex: Hex;
  readonly side: Side;
  readonly strength: number;
  readonly cohesion: number;
  readonly cavalry: boolean;
  readonly square: boolean;
  /** A bit for each direction in their front. */
  readonly front: number;
  /** A bit for each direction from which they are attacked. */
  readonly from: number;
  /** Only cavalry strikes this hex, though the attack may have infantry in it. */
  readonly byCavalry?: boolean;
}

function ratioModifier({ shock }: Charts, attack: number, defence: number): number {
  for (const ratio of shock.ratios)
    if (attack * ratio.defence >= defence * ratio.attack) return ratio.modifier;
  return shock.worstRatio;
}

/** Whether a hex beside the front is passable, and neither held by friends nor in another friend's zone. */
function hasOpenFlank({ battle, position }: Situation, { hex, side, front }: Defenders): boolean {
  const flanks = directionsBeside(front) & ~front;
  for (let direction = 0; direction < 6; direction++) {
    const flank = flanks & (1 << direction) ? battle.grid.neighbours[hex * 6 + direction] : NO_HEX;
    if (flank === NO_HEX || battle.ground.entryCost[INFANTRY][flank] >= BARRED) continue;
    const covered = zonesIn(position, flank, side) & ~(1 << direction);
    if (covered === 0 && !isHeldBy(position, flank, side)) return true;
  }
  return false;
}

type FacingReason = 'rear' | 'frontAndRear' | 'openFlank' | null;

function facingOf(s: Situation, attackers: Attackers, defenders: Defenders): FacingReason {
  const { hex, front, from, square, cavalry } = defenders;
  if (square) return null;
  if ((from & front) === 0) return 'rear';
  if ((from & ~front) !== 0) return 'frontAndRear';
  if (s.battle.rules.openFlank === 0 || s.battle.ground.terrain[hex] !== 'clear') return null;
  return (attackers.allCavalry || !cavalry) && hasOpenFlank(s, defenders) ? 'openFlank' : null;
}

/** The modifiers for facing, squares and charges. With several defending hexes, each is the best for the defence. */
function facingAndSquareModifier(
  s: Situation,
  attackers: Attackers,
  defence: readonly Defenders[],
  list: Modifier[] | null,
): number {
  const { shock } = s.battle.charts;
  let reason: FacingReason = null;
  let facing = Infinity;
  let square = Infinity;
  let charge = attackers.charge;
  for (const defenders of defence) {
    const own = facingOf(s, attackers, defenders);
    const value = own === null ? 0 : own === 'openFlank' ? s.battle.rules.openFlank : shock[own];
    if (value < facing) {
      reason = own;
      facing = value;
    }
    const onSquare =
      attackers.allCavalry || defenders.byCavalry ? shock.cavalryOnSquare : shock.othersOnSquare;
    square = Math.min(square, defenders.square ? onSquare : 0);
    if (defenders.square) charge = 0;
  }
  if (reason !== null) addModifier(list, reason, facing);
  return facing + addModifier(list, 'square', square) + addModifier(list, 'charge', charge);
}

/** The modifiers for terrain. With several defending hexes, each is the best for the defence. */
export function groundModifier(
  { battle }: Pick<Situation, 'battle'>,
  defence: readonly Pick<Defenders, 'hex' | 'from'>[],
  list: Modifier[] | null = null,
): number {
  const { charts, ground, grid } = battle;
  let village = charts.shock.fromVillage;
  let terrain = Infinity;
  let hexside = Infinity;
  let slope = Infinity;
  for (const { hex, from } of defence) {
    let mildest = -Infinity;
    let allAcross = true;
    let climb = Infinity;
    for (let direction = 0; direction < 6; direction++) {
      if ((from & (1 << direction)) === 0) continue;
      const there = grid.neighbours[hex * 6 + direction];
      const crossing = ground.hexside[there * 6 + opposite(direction)];
      if (crossing) mildest = Math.max(mildest, charts.hexsides[crossing].shock);
      else allAcross = false;
      if (!ground.effects[there].allRound) village = 0;
      climb = Math.min(climb, ground.level[hex] - ground.level[there]);
    }
    terrain = Math.min(terrain, ground.effects[hex].shock);
    hexside = Math.min(hexside, allAcross ? mildest : 0);
    slope = Math.min(slope, climb > 0 ? climb * charts.slope.shock : 0);
  }
  return (
    addModifier(list, 'fromVillage', village) +
    addModifier(list, 'terrain', terrain) +
    addModifier(list, 'hexside', hexside) +
    addModifier(list, 'slope', slope)
  );
}

/** 8.3: the sum of a shock's modifiers, each also added to `list` if there is one. The ratio always is. */
export function shockModifier(
  s: Situation,
  attackers: Attackers,
  defence: readonly Defenders[],
  support = 0,
  counterCharge = 0,
  list: Modifier[] | null = null,
): number {
  let strength = support;
  let cohesion = 0;
  for (const defenders of defence) {
    strength += defenders.strength;
    cohesion = Math.max(cohesion, defenders.cohesion);
  }
  const ratio = ratioModifier(s.battle.charts, attackers.strength, strength);
  list?.push({ reason: 'ratio', value: ratio });
  return (
    ratio +
    addModifier(list, 'cohesion', attackers.cohesion - cohesion) +
    facingAndSquareModifier(s, attackers, defence, list) +
    addModifier(list, 'counterCharge', -counterCharge) +
    groundModifier(s, defence, list)
  );
}
