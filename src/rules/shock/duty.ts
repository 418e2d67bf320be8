// 8.1, the duty to attack (an option): an attack takes in the other enemy hexes in its attackers' front. Those hexes
// are "owed", and the target that the player chose is the "named" hex.

import { NO_HEX, type Hex, type Unit } from '../../battle/index.ts';
import { ALL_DIRECTIONS, unitsIn } from '../core/cells.ts';
import { frontOf, isInFront } from '../core/facing.ts';
import { ascending } from '../core/lists.ts';
import { chosenUnits, profileOf } from '../core/marks.ts';
import type { Attack, Situation } from '../core/state.ts';
import { chargeOf, chargersOn, mayStrike, whyNotAttacker } from './declare.ts';

/** Whether a hex is left to others who are bound to attack: its chargers, or units chosen to shock (2.1.2). */
function isSpokenFor(s: Situation, hex: Hex, attackers: readonly Unit[]): boolean {
  if (chargersOn(s, hex).length > 0) return true;
  if (!profileOf(s).mustShock) return false;
  return chosenUnits(s).some((unit) => !attackers.includes(unit) && !whyNotAttacker(s, unit, hex));
}

/** The directions in which an attacker may owe an attack: none for a charger, or with an all-round front. */
function owedBy(s: Situation, unit: Unit): number {
  const front = frontOf(s.battle, s.position, s.position.hex[unit]);
  return front === ALL_DIRECTIONS || chargeOf(s, unit) ? 0 : front;
}

/** 8.1: the hexes that an attack about to be declared must take in, beside the one that it names. */
export function hexesOwed(s: Situation, attackers: readonly Unit[], target: Hex): Hex[] {
  const owed: Hex[] = [];
  if (!s.battle.rules.dutyToAttack) return owed;
  for (const unit of attackers) {
    const front = owedBy(s, unit);
    for (let direction = 0; direction < 6; direction++) {
      if ((front & (1 << direction)) === 0) continue;
      const hex = s.battle.grid.neighbours[s.position.hex[unit] * 6 + direction];
      if (hex === NO_HEX || hex === target || owed.includes(hex)) continue;
      if (!whyNotAttacker(s, unit, hex) && !isSpokenFor(s, hex, attackers)) owed.push(hex);
    }
  }
  return ascending(owed);
}

/** The named hex first. */
export function hexesAttacked({ target, others }: Attack): Hex[] {
  return others.length === 0 ? [target] : [target, ...others];
}

export function isAttacked({ target, others }: Attack, hex: Hex): boolean {
  return hex === target || others.includes(hex);
}

export function unitsAttacked(s: Situation, attack: Attack): Unit[] {
  const units = unitsIn(s.position, attack.target);
  for (const hex of attack.others) units.push(...unitsIn(s.position, hex));
  return units;
}

/** The attackers that strike a hex: all of them for the named hex; for another, those that owe it an attack. */
export function attackersOn(
  s: Situation,
  { target, attackers, chargers }: Attack,
  hex: Hex,
): readonly Unit[] {
  if (hex === target) return attackers;
  return attackers.filter((unit) => {
    const from = s.position.hex[unit];
    const owes = !chargers.includes(unit) && !s.battle.ground.effects[from].allRound;
    return owes && isInFront(s, from, hex) && mayStrike(s, unit, from, hex);
  });
}
