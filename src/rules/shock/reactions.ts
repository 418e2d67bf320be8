import { CAVALRY, enemyOf, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { isBattery, shoot } from '../artillery/fire.ts';
import { dangerMask, unitsIn } from '../core/cells.ts';
import { bestRating, canEnter, hexesOf, inGoodOrder, isInfantry, isUnrouted } from '../core/counters.ts';
import { takeTest, addModifier, type Test } from '../core/dice.ts';
import type { Modifier } from '../core/events.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import { activationOf } from '../core/marks.ts';
import { WAS_ATTACKED, type Attack, type Game, type Situation } from '../core/state.ts';
import { changeSquare, relocate } from '../movement/arrive.ts';
import { squareMakers } from '../movement/square.ts';
import { whyNotStack } from '../movement/stacking.ts';
import { loseSteps } from '../results/steps.ts';
import { noteCharged } from './attack.ts';
import { attackersOn, hexesAttacked, isAttacked } from './duty.ts';

/** 8.2: the hex whose reaction is awaited. */
export function reactingHex({ play, position }: Situation): Hex {
  const step = play.stack.at(-1)!;
  if (step.kind === 'reactionFire') return position.hex[step.unit];
  return ('hex' in step ? step.hex : undefined) ?? play.attack!.target;
}

export function goodOrderCavalry(s: Situation, hex: Hex): Unit[] {
  return unitsIn(s.position, hex).filter(
    (unit) => s.battle.units[unit].arm === CAVALRY && inGoodOrder(s, unit),
  );
}

/** 8.2.1: a shortest path to each hex that a defending stack may withdraw to; none if it may not evade. */
export function evasions(s: Situation, attack: Attack, target: Hex): Hex[][] {
  const { battle, position } = s;
  const { attackers, side: attacker } = attack;
  if (!isAttacked(attack, target) || !attackers.every((unit) => isInfantry(s, unit))) return [];
  const cavalry = goodOrderCavalry(s, target);
  if (cavalry.length === 0) return [];
  const units = unitsIn(position, target);
  const keepsUp = (unit: Unit): boolean =>
    cavalry.includes(unit) || (battle.units[unit].type === 'horse-artillery' && isUnrouted(s, unit));
  if (!units.every(keepsUp)) return [];

  // Breadth-first search: `paths[i]` leads to `reached[i]`.
  const reached = [target];
  const paths: Hex[][] = [[]];
  const danger = dangerMask(enemyOf(attacker));
  for (let i = 0; i < reached.length && paths[i].length !== battle.charts.shock.evadeDistance; i++) {
    const from = reached[i];
    for (const hex of neighboursOf(battle, from)) {
      if (position.cells[hex] & danger || reached.includes(hex)) continue;
      if (!units.every((unit) => canEnter(s, unit, from, hex))) continue;
      reached.push(hex);
      paths.push([...paths[i], hex]);
    }
  }
  // If the named hex evades, the attack ends. Any other hex's units must leave all the hexes attacked.
  const shunned = target === attack.target ? [target] : hexesAttacked(attack);
  return paths.filter((_, i) => !shunned.includes(reached[i]) && !whyNotStack(s, units, reached[i]));
}

export function evade(game: Game, from: Hex, to: Hex, facing: Facing): void {
  const { stack } = game.play;
  const attack = game.play.attack!;
  const path = evasions(game, attack, from).find((way) => way.at(-1) === to)!;
  const others = attack.others.filter((hex) => hex !== from);
  const spared = from === attack.target ? others.flatMap((hex) => unitsIn(game.position, hex)) : [];
  relocate(game, 'evade', unitsIn(game.position, from), path, facing);
  game.play.attack = { ...attack, others: from === attack.target ? [] : others };
  if (from !== attack.target) return;
  // The attack ends: its other reactions and its roll are dropped, and the hexes taken in were never attacked.
  for (const unit of spared) activationOf(game).marks[unit] &= ~WAS_ATTACKED;
  stack.length = stack.findLastIndex(({ kind }) => kind === 'resolve');
  stack.push({ kind: 'advance', side: attack.side, after: 'evasion' });
}

/** 8.2.2: a defending hex's test to form square against this attack, or null if none may be formed. */
export function squareTest(s: Situation, attack: Attack, hex: Hex): Test | null {
  const units = attack.chargers.length > 0 && isAttacked(attack, hex) ? squareMakers(s, hex) : [];
  if (units.length === 0) return null;
  const modifiers: Modifier[] = [];
  if (attack.close) addModifier(modifiers, 'closeCharge', s.battle.charts.charge.closeSquare);
  return { kind: 'square', units, rating: bestRating(s, units, 'cohesion'), modifiers };
}

export function formSquareInHaste(game: Game, hex: Hex): void {
  const test = squareTest(game, game.play.attack!, hex)!;
  if (takeTest(game, test)) changeSquare(game, hex, true);
  else loseSteps(game, test.units);
}

/** 8.2.3: the test to counter-charge this attack, or null if the hex charged may not. */
export function counterChargeTest(s: Situation, { target, attackers, chargers }: Attack): Test | null {
  const units = chargers.length > 0 ? goodOrderCavalry(s, target) : [];
  if (units.length === 0 || !attackers.every((unit) => isInFront(s, target, s.position.hex[unit])))
    return null;
  return { kind: 'counterCharge', units, rating: bestRating(s, units, 'engagement'), modifiers: [] };
}

export function counterCharge(game: Game): void {
  const attack = game.play.attack!;
  const test = counterChargeTest(game, attack)!;
  if (!takeTest(game, test)) return;
  game.play.attack = { ...attack, counterCharged: true };
  noteCharged(game, test.units);
}

/** 8.2.4: the attacking hexes in a defending battery's front. */
export function reactionTargets(s: Situation, attack: Attack, battery: Unit): Hex[] {
  const from = s.position.hex[battery];
  if (!isBattery(s, battery) || !isAttacked(attack, from)) return [];
  return hexesOf(s, attack.attackers).filter((hex) => isInFront(s, from, hex));
}

export function fireInReaction(game: Game, battery: Unit, target: Hex): void {
  const attack = game.play.attack!;
  const before = attack.attackers.map((unit) => game.position.step[unit]);
  shoot(game, battery, target, 'reaction');
  const attackers = attack.attackers.filter((unit, i) => game.position.step[unit] === before[i]);
  for (const unit of attack.attackers)
    if (!attackers.includes(unit)) game.events?.push({ type: 'droppedOut', unit });
  const left = { ...attack, attackers, chargers: attack.chargers.filter((unit) => attackers.includes(unit)) };
  // A hex that was faced only by units that dropped out is no longer attacked.
  game.play.attack = {
    ...left,
    others: left.others.filter((hex) => attackersOn(game, left, hex).length > 0),
  };
}
