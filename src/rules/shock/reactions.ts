import { CAVALRY, enemyOf, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { isBattery, shoot } from '../artillery/fire.ts';
import { dangerMask, unitsIn } from '../core/cells.ts';
import { bestRating, canEnter, hexesOf, inGoodOrder, isInfantry, isStanding } from '../core/counters.ts';
import { takeTest, tally, type Test } from '../core/dice.ts';
import type { Modifier } from '../core/events.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import type { Attack, Game, Situation } from '../core/state.ts';
import { changeSquare, relocate } from '../movement/arrive.ts';
import { squareMakers } from '../movement/square.ts';
import { whyNotStack } from '../movement/stacking.ts';
import { loseSteps } from '../results/steps.ts';
import { noteCharged } from './attack.ts';

export function goodOrderCavalry(s: Situation, hex: Hex): Unit[] {
  return unitsIn(s.position, hex).filter(
    (unit) => s.battle.units[unit].arm === CAVALRY && inGoodOrder(s, unit),
  );
}

/** 8.2.1: a shortest path to each hex that the defenders may withdraw to; none if they may not evade. */
export function evasions(s: Situation, { target, attackers, side: attacker }: Attack): Hex[][] {
  const { battle, position } = s;
  if (!attackers.every((unit) => isInfantry(s, unit))) return [];
  const units = unitsIn(position, target);
  const cavalry = goodOrderCavalry(s, target);
  const keepsUp = (unit: Unit): boolean =>
    cavalry.includes(unit) || (battle.units[unit].type === 'horse-artillery' && isStanding(s, unit));
  if (cavalry.length === 0 || !units.every(keepsUp)) return [];

  const paths = new Map<Hex, Hex[]>([[target, []]]);
  for (const [from, path] of paths) {
    if (path.length === battle.charts.shock.evadeDistance) break;
    for (const hex of neighboursOf(battle, from)) {
      if (paths.has(hex) || position.cells[hex] & dangerMask(enemyOf(attacker))) continue;
      if (units.every((unit) => canEnter(s, unit, from, hex))) paths.set(hex, [...path, hex]);
    }
  }
  return [...paths].filter(([hex]) => hex !== target && !whyNotStack(s, units, hex)).map(([, path]) => path);
}

export function evade(game: Game, to: Hex, facing: Facing): void {
  const { stack } = game.play;
  const attack = game.play.attack!;
  const path = evasions(game, attack).find((way) => way.at(-1) === to)!;
  relocate(game, 'evade', unitsIn(game.position, attack.target), path, facing);
  // The attack ends: its other reactions and its roll are dropped.
  stack.length = stack.findLastIndex(({ kind }) => kind === 'resolve');
  stack.push({ kind: 'advance', side: attack.side, after: 'evasion' });
}

/** 8.2.2: the test to form square against this attack, or null if none may be formed. */
export function squareTest(s: Situation, { target, chargers, close }: Attack): Test | null {
  const units = chargers.length > 0 ? squareMakers(s, target) : [];
  if (units.length === 0) return null;
  const modifiers: Modifier[] = [];
  if (close) tally(modifiers, 'closeCharge', s.battle.charts.charge.closeSquare);
  return { kind: 'square', units, rating: bestRating(s, units, 'cohesion'), modifiers };
}

export function formSquareInHaste(game: Game): void {
  const attack = game.play.attack!;
  const test = squareTest(game, attack)!;
  if (takeTest(game, test)) changeSquare(game, attack.target, true);
  else loseSteps(game, test.units);
}

/** 8.2.3: the test to counter-charge this attack, or null if the defenders may not. */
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
export function reactionTargets(s: Situation, { target, attackers }: Attack, battery: Unit): Hex[] {
  if (!isBattery(s, battery) || s.position.hex[battery] !== target) return [];
  return hexesOf(s, attackers).filter((hex) => isInFront(s, target, hex));
}

export function fireInReaction(game: Game, battery: Unit, target: Hex): void {
  const attack = game.play.attack!;
  const before = attack.attackers.map((unit) => game.position.step[unit]);
  shoot(game, battery, target, 'reaction');
  const attackers = attack.attackers.filter((unit, i) => game.position.step[unit] === before[i]);
  for (const unit of attack.attackers)
    if (!attackers.includes(unit)) game.events?.push({ type: 'droppedOut', unit });
  game.play.attack = {
    ...attack,
    attackers,
    chargers: attack.chargers.filter((unit) => attackers.includes(unit)),
  };
}
