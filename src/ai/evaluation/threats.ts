import { BARRED, CAVALRY, NO_HEX, opposite, type Hex, type Unit } from '../../battle/index.ts';
import {
  chargeBonus,
  firstUnit,
  groundModifier,
  isTroops,
  NO_UNIT,
  ratingsOf,
  shockModifier,
  strengthOf,
  supportOf,
  type Defenders,
  type Situation,
} from '../../rules/index.ts';
import { lowestBit } from '../judgement/bits.ts';
import { siftChargers } from '../judgement/charges.ts';
import type { Body } from './bodies.ts';

// A threat is the best attack that a body could make on a hex, packed in an integer; 0 is none.
/** A bit for each direction that it could come from. */
export const DIRECTIONS = 63;
export const FROM_REAR = 64;
export const FROM_BOTH = 128;
export const BY_CHARGE = 256;
const MODIFIER_SHIFT = 9;

export function modifierOf(threat: number): number {
  return threat >> MODIFIER_SHIFT;
}

/** At most this many units are assumed to join in one attack. */
const MOST_ATTACKERS = 3;
const UNKNOWN = 127;

/** Finds a body's best attack on a hex, and scores it with the engine's own shock modifier. */
export class ThreatFinder {
  /** By direction: the set of units that could attack from there. */
  private readonly around = new Int32Array(6);
  /** A cache, by hex and direction: the terrain's modifier for an attack from there. */
  private readonly ground: Int8Array;
  private readonly attackers = { strength: 0, cohesion: 0, charge: 0, allCavalry: false };
  private chargers = 0;

  constructor({ battle }: Situation) {
    this.ground = new Int8Array(battle.grid.size * 6).fill(UNKNOWN);
  }

  /** `defence` holds the one defending hex, whose `from` is overwritten. */
  threat(s: Situation, body: Body, defence: [Defenders & { from: number }]): number {
    const { hex, front } = defence[0];
    const able = this.surround(s, body, hex);
    if (able === 0) return 0;
    let directions = 0;
    let inFront = -1;
    let behind = -1;
    for (let direction = 0; direction < 6; direction++) {
      if (this.around[direction] === 0) continue;
      directions |= 1 << direction;
      if (front & (1 << direction)) inFront = this.easier(s, defence[0], inFront, direction);
      else behind = this.easier(s, defence[0], behind, direction);
    }
    const isWide = (directions & (directions - 1)) !== 0;
    this.combine(s, body, able, isWide ? MOST_ATTACKERS : s.battle.charts.stacking.troops);

    const converges = inFront >= 0 && behind >= 0 && (able & (able - 1)) !== 0;
    const frontal = inFront < 0 || converges ? -Infinity : this.weigh(s, defence, 1 << inFront);
    const turning =
      behind < 0 ? -Infinity : this.weigh(s, defence, (1 << behind) | (converges ? 1 << inFront : 0));
    return (
      (Math.max(frontal, turning) << MODIFIER_SHIFT) |
      directions |
      (behind >= 0 ? FROM_REAR : 0) |
      (converges ? FROM_BOTH : 0) |
      (able & this.chargers ? BY_CHARGE : 0)
    );
  }

  /** The set of a body's units that could attack a hex. It also fills in `around` and `chargers`. */
  private surround(s: Situation, body: Body, hex: Hex): number {
    const { grid, ground } = s.battle;
    const { around } = this;
    let able = 0;
    for (let direction = 0; direction < 6; direction++) {
      const from = grid.neighbours[hex * 6 + direction];
      const there = from === NO_HEX ? 0 : body.reach[from] & body.fit;
      const isOpen =
        there !== 0 &&
        ground.stepCost[body.arm][from * 6 + opposite(direction)] < BARRED &&
        hasRoom(s, body, from);
      able |= around[direction] = isOpen ? there : 0;
    }
    this.chargers = 0;
    if (able === 0 || body.arm !== CAVALRY) return able;
    this.chargers = siftChargers(s, body.units, able, hex, around);
    return around[0] | around[1] | around[2] | around[3] | around[4] | around[5];
  }

  /** Of two directions to attack from, the one with the easier ground. The first may be -1, for none. */
  private easier(s: Situation, defenders: Defenders, one: number, other: number): number {
    return one >= 0 && this.groundFrom(s, defenders, one) >= this.groundFrom(s, defenders, other)
      ? one
      : other;
  }

  private groundFrom(s: Situation, defenders: Defenders, direction: number): number {
    const step = defenders.hex * 6 + direction;
    if (this.ground[step] === UNKNOWN)
      this.ground[step] = Math.max(
        -99,
        Math.min(99, groundModifier(s, [{ ...defenders, from: 1 << direction }])),
      );
    return this.ground[step];
  }

  /** Sums the strongest `most` of these units into `attackers`. */
  private combine(s: Situation, body: Body, able: number, most: number): void {
    const { attackers } = this;
    attackers.strength = attackers.cohesion = attackers.charge = 0;
    attackers.allCavalry = body.arm === CAVALRY;
    for (let left = able, count = 0; left !== 0 && count < most; left &= left - 1, count++) {
      const unit = body.units[lowestBit(left)];
      const { strength, cohesion } = ratingsOf(s, unit);
      attackers.strength += strength;
      attackers.cohesion = Math.max(attackers.cohesion, cohesion);
      if (left & -left & this.chargers) attackers.charge = Math.max(attackers.charge, chargeBonus(s, [unit]));
    }
  }

  private weigh(s: Situation, defence: [Defenders & { from: number }], from: number): number {
    const { hex, side } = defence[0];
    defence[0].from = from;
    const support = s.battle.rules.dutyToAttack
      ? 0
      : strengthOf(s, supportOf(betweenActivations(s), hex, side, from));
    return shockModifier(s, this.attackers, defence, support);
  }
}

/** Whether no troops but the body's own stand in a hex. */
function hasRoom(s: Situation, { formation, side }: Body, hex: Hex): boolean {
  const { position, battle } = s;
  for (let unit: Unit = firstUnit(position, hex); unit !== NO_UNIT; unit = position.next[unit]) {
    const info = battle.units[unit];
    if (info.side !== side || (info.formation !== formation && isTroops(s, unit))) return false;
  }
  return true;
}

/** Troops attacked in this activation will give support again in the next. */
function betweenActivations(s: Situation): Situation {
  return { ...s, play: { ...s.play, activation: null } };
}
