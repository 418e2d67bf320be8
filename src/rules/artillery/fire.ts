import { enemyOf, GUNS, type Charts, type Hex, type Unit } from '../../battle/index.ts';
import { showStatus } from '../command/status.ts';
import { heldMask, isHeldBy, unitsIn } from '../core/cells.ts';
import { hasSquare, isUnrouted, ratingsOf } from '../core/counters.ts';
import { chancesByResult, rollDie, addModifier } from '../core/dice.ts';
import { FIRE_RESULTS, type FireKind, type FireResult, type Modifier } from '../core/events.ts';
import { activationOf, isMarked, mark, profileOf, whyInactive, whyTooManyStrikers } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { FIRED, FIRED_BACK, WAS_FIRED_ON, type Game, type Situation } from '../core/state.ts';
import { loseSteps, testCohesion } from '../results/steps.ts';
import { hasSight, isInArc } from './sight.ts';

export function isBattery(s: Situation, unit: Unit): boolean {
  return s.battle.units[unit].arm === GUNS && isUnrouted(s, unit);
}

/** 7.1: why a battery could not hit a hex, whoever's activation it is. */
function whyNoShot(s: Situation, battery: Unit, target: Hex): Reason | null {
  const { side, range } = s.battle.units[battery];
  const from = s.position.hex[battery];
  if (!isHeldBy(s.position, target, enemyOf(side))) return 'noEnemy';
  if (s.battle.grid.distance(from, target) > range) return 'outOfRange';
  if (!isInArc(s, battery, target)) return 'outOfArc';
  return hasSight(s, from, target) ? null : 'noSight';
}

function whyCannotFire(s: Situation, unit: Unit): Reason | null {
  if (s.battle.units[unit].arm !== GUNS) return 'notGuns';
  const inactive = whyInactive(s, [unit]);
  if (inactive) return inactive;
  if (s.position.hex[unit] < 0) return 'notActivated';
  if (isMarked(s, unit, FIRED)) return 'alreadyFired';
  return profileOf(s).fire ? whyTooManyStrikers(s, [unit]) : 'noFire';
}

export function whyNotFire(s: Situation, unit: Unit, target: Hex): Reason | null {
  return whyCannotFire(s, unit) ?? whyNoShot(s, unit, target);
}

/** The hexes that a battery may fire at, up to `most` of them. */
export function fireTargets(s: Situation, unit: Unit, most = Infinity): Hex[] {
  if (whyCannotFire(s, unit)) return [];
  const { cells } = s.position;
  const { range, side } = s.battle.units[unit];
  const held = heldMask(enemyOf(side));
  const inRange = s.battle.grid.within(s.position.hex[unit], range);
  const targets: Hex[] = [];
  for (let i = 0; i < inRange.length && targets.length < most; i++) {
    if (cells[inRange[i]] & held && !whyNoShot(s, unit, inRange[i])) targets.push(inRange[i]);
  }
  return targets;
}

/** The batteries of the activation that still have a shot. */
export function firers(s: Situation): Unit[] {
  return activationOf(s).units.filter((unit) => isBattery(s, unit) && fireTargets(s, unit, 1).length > 0);
}

/** 7.2: the sum of a shot's modifiers, each also added to `list` if there is one. */
export function fireModifier(
  s: Situation,
  battery: Unit,
  target: Hex,
  kind: FireKind,
  list: Modifier[] | null,
): number {
  const { charts, grid, ground } = s.battle;
  const distance = grid.distance(s.position.hex[battery], target);
  return (
    addModifier(list, 'strength', ratingsOf(s, battery).strength) +
    addModifier(list, 'terrain', ground.effects[target].fire) +
    addModifier(list, 'square', hasSquare(s, target) ? charts.fire.square : 0) +
    addModifier(list, 'range', charts.fire.ranges.findLast(({ from }) => from <= distance)?.modifier ?? 0) +
    addModifier(list, 'counterBattery', kind === 'counterBattery' ? charts.fire.counterBattery : 0)
  );
}

export function fireResult({ fire: { bands } }: Charts, total: number): FireResult {
  return total >= bands.loss ? 'loss' : total >= bands.test ? 'test' : 'miss';
}

interface FireOdds {
  readonly modifiers: readonly Modifier[];
  readonly modifier: number;
  readonly chances: Record<FireResult, number>;
}

export function fireOdds(s: Situation, battery: Unit, target: Hex, kind: FireKind = 'fire'): FireOdds {
  const modifiers: Modifier[] = [];
  const modifier = fireModifier(s, battery, target, kind, modifiers);
  return {
    modifiers,
    modifier,
    chances: chancesByResult(FIRE_RESULTS, modifier, (total) => fireResult(s.battle.charts, total)),
  };
}

/** 7.2: rolls one shot and applies it to every unit in the hex. */
export function shoot(game: Game, unit: Unit, target: Hex, kind: FireKind): void {
  const modifiers: Modifier[] = [];
  const roll = rollDie(game, 'shot', unit);
  const total = roll + fireModifier(game, unit, target, kind, modifiers);
  const result = fireResult(game.battle.charts, total);
  const units = unitsIn(game.position, target);
  game.events?.push({
    type: 'fire',
    kind,
    unit,
    from: game.position.hex[unit],
    target,
    roll,
    modifiers,
    total,
    result,
  });
  mark(game, units, WAS_FIRED_ON);
  if (result === 'test') testCohesion(game, units, 'fire');
  else if (result === 'loss') loseSteps(game, units);
}

/** 7.1 and 7.4: a shot of the fire step, and the counter-battery fire that answers it. */
export function fire(game: Game, unit: Unit, target: Hex): void {
  const from = game.position.hex[unit];
  showStatus(game, [unit]);
  mark(game, [unit], FIRED);
  shoot(game, unit, target, 'fire');
  for (const battery of unitsIn(game.position, target)) {
    if (!isBattery(game, battery) || isMarked(game, battery, FIRED_BACK) || whyNoShot(game, battery, from))
      continue;
    mark(game, [battery], FIRED_BACK);
    shoot(game, battery, from, 'counterBattery');
  }
}
