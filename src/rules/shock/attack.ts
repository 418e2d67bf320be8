import { enemyOf, type Hex, type Unit } from '../../battle/index.ts';
import { isBattery } from '../artillery/fire.ts';
import { isOrdered, showStatus } from '../command/status.ts';
import { unitsIn } from '../core/cells.ts';
import { inGoodOrder, ratingsOf } from '../core/counters.ts';
import { takeTest, type Test } from '../core/dice.ts';
import { ascending } from '../core/lists.ts';
import { activationOf, mark } from '../core/marks.ts';
import {
  ATTACKED,
  WAS_ATTACKED,
  type Attack,
  type AttackKind,
  type Game,
  type Situation,
} from '../core/state.ts';
import { testCohesion } from '../results/steps.ts';
import { chargeOf } from './declare.ts';
import { hexesAttacked, hexesOwed, unitsAttacked } from './duty.ts';

/** An attack before any reaction, with no charge in it. */
export function plainAttack(s: Situation, kind: AttackKind, attackers: readonly Unit[], target: Hex): Attack {
  const { side } = s.battle.units[attackers[0]];
  return {
    kind,
    side,
    target,
    others: [],
    attackers,
    chargers: [],
    close: false,
    counterCharged: false,
    from: [],
    ran: [],
  };
}

/** The attack that these units would make in the combat step, with their charges and the duty to attack (8.1). */
export function declaredAttack(s: Situation, attackers: readonly Unit[], target: Hex): Attack {
  const chargers = attackers.filter((unit) => chargeOf(s, unit));
  return {
    kind: 'shock',
    side: activationOf(s).side,
    target,
    others: hexesOwed(s, attackers, target),
    attackers,
    chargers,
    close: chargers.some((unit) => chargeOf(s, unit)!.close),
    counterCharged: false,
    from: [],
    ran: [],
  };
}

/** 8.1: the test that each unordered attacker takes. */
export function engagementTests(s: Situation, units: readonly Unit[]): Test[] {
  return units
    .filter((unit) => !isOrdered(s, unit))
    .map((unit) => ({
      kind: 'engagement',
      units: [unit],
      rating: ratingsOf(s, unit).engagement,
      modifiers: [],
    }));
}

export function announce(game: Game, attack: Attack): void {
  const { kind, attackers, chargers, target, others } = attack;
  const name = chargers.length === 0 ? kind : kind === 'shock' ? 'charge' : 'pursuit';
  game.events?.push({
    type: 'attack',
    kind: name,
    units: attackers,
    target,
    ...(others.length > 0 && { others }),
    defenders: unitsAttacked(game, attack),
  });
}

/**
 * Pushes the steps of an attack: each hex's reactions (8.2), the target's first, then the roll. A counter-shock allows
 * no reaction (8.5).
 */
export function launch(game: Game, attack: Attack): void {
  const { stack } = game.play;
  const side = enemyOf(attack.side);
  game.play.attack = attack;
  mark(game, unitsAttacked(game, attack), WAS_ATTACKED);
  stack.push({ kind: 'resolve' });
  if (attack.kind === 'counterShock') return;
  for (const hex of hexesAttacked(attack).reverse()) {
    for (const unit of unitsIn(game.position, hex).reverse())
      if (isBattery(game, unit)) stack.push({ kind: 'reactionFire', side, unit });
    if (hex !== attack.target) stack.push({ kind: 'square', side, hex }, { kind: 'evade', side, hex });
    else stack.push({ kind: 'counterCharge', side }, { kind: 'square', side }, { kind: 'evade', side });
  }
}

/** 8.1: declares an attack of the combat step. */
export function declareShock(game: Game, units: readonly Unit[], target: Hex): void {
  const activation = activationOf(game);
  showStatus(game, units);
  if (game.events) announce(game, declaredAttack(game, units, target));
  const dropped: Unit[] = [];
  for (const test of engagementTests(game, units)) if (!takeTest(game, test)) dropped.push(...test.units);
  const attackers = units.filter((unit) => !dropped.includes(unit));
  mark(game, dropped, ATTACKED);
  // Attackers are marked last, since the duty to attack depends on what they could still attack.
  const attack = attackers.length > 0 ? declaredAttack(game, attackers, target) : null;
  mark(game, attackers, ATTACKED);
  if (attack) {
    game.play.stack.push({ kind: 'endAttack' });
    launch(game, attack);
  }
  activation.charges = activation.charges.filter(({ unit }) => !units.includes(unit));
}

/** 9.3: notes that these units owe a test once the attack and any pursuit are over. */
export function noteCharged(game: Game, units: readonly Unit[]): void {
  const activation = activationOf(game);
  if (units.length > 0) activation.charged = ascending([...new Set([...activation.charged, ...units])]);
}

export function endAttack(game: Game): void {
  const activation = activationOf(game);
  const charged = activation.charged.filter((unit) => inGoodOrder(game, unit));
  game.play.attack = null;
  activation.charged = [];
  testCohesion(game, charged, 'afterCharge');
}
