import {
  BARRED,
  enemyOf,
  GUNS,
  INFANTRY,
  type Charts,
  type Hex,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import {
  chanceAtMost,
  chanceToPass,
  ELIMINATED,
  evasions,
  fireModifier,
  hexesAttacked,
  inEnemyFrontZone,
  isHeldBy,
  isTroops,
  ratingsOf,
  ROUTED,
  setStep,
  squareTest,
  unitsIn,
  GOOD_ORDER,
  shockTotals,
  type Attack,
  type FireKind,
  type Situation,
} from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';

// Everything here is in victory points, so that losses, ground and risk can be added up.

export function turnsLeft({ scenario, position }: Situation): number {
  return scenario.data.lastTurn - position.turn;
}

/** How much the future counts: 1 with three turns or more to come, down to 0 on the last. */
function future(s: Situation): number {
  return Math.min(1, turnsLeft(s) / 3);
}

/** What a side has lost once a unit is down to this step: the enemy's points, and its own fighting power. */
export function lossAt(s: Situation, unit: Unit, step: number): number {
  const { eliminated, routed } = s.scenario.data.victory;
  const { strength, cohesion } = s.battle.units[unit].goodOrder;
  const ahead = future(s);
  const power = WEIGHTS.power * strength * cohesion * ahead;
  if (step >= ELIMINATED) return eliminated + power;
  // A routed unit may rally, but more often runs off the map.
  if (step === ROUTED) return routed + (eliminated - routed) * WEIGHTS.flight * ahead + 0.75 * power;
  return (
    step *
    (eliminated * (WEIGHTS.lateDisorder + WEIGHTS.earlyDisorder * ahead) + WEIGHTS.disorderedPower * power)
  );
}

function stepLoss(s: Situation, unit: Unit): number {
  const step = s.position.step[unit];
  return lossAt(s, unit, step + 1) - lossAt(s, unit, step);
}

/** The expected loss from a cohesion test. */
export function testLoss(s: Situation, unit: Unit, modifier = 0): number {
  if (s.position.step[unit] === ROUTED) return 0.1 * stepLoss(s, unit);
  return (1 - chanceAtMost(ratingsOf(s, unit).cohesion, modifier)) * stepLoss(s, unit);
}

export function totalOf(
  s: Situation,
  units: readonly Unit[],
  value: (s: Situation, unit: Unit) => number,
): number {
  let total = 0;
  for (const unit of units) total += value(s, unit);
  return total;
}

/**
 * What holding a hex is worth: the change of lead if the objective changes hands, discounted since it may change
 * back.
 */
export function swingOf(s: Situation, hex: Hex): number {
  for (const { hex: at, points } of s.scenario.objectives) {
    if (at !== hex) continue;
    const { lateSwing, earlySwing } = WEIGHTS;
    return (points[0] + points[1]) * (lateSwing + (earlySwing - lateSwing) * future(s));
  }
  return 0;
}

/** The swing, if the hex is an objective that this side does not hold. */
export function prizeOf(s: Situation, hex: Hex, side: Side): number {
  const swing = swingOf(s, hex);
  if (swing === 0) return 0;
  const objective = s.scenario.objectives.findIndex((each) => each.hex === hex);
  return s.position.control[objective] === enemyOf(side) ? swing : 0;
}

/** What a stack loses by a plain defeat (`light`), and by the worst result against it (`heavy`). */
export interface Stakes {
  readonly light: number;
  readonly heavy: number;
}

export function stakesOf(s: Situation, units: readonly Unit[], prize = 0): Stakes {
  if (!units.some((unit) => isTroops(s, unit))) {
    const all = totalOf(
      s,
      units,
      (_, unit) => lossAt(s, unit, ELIMINATED) - lossAt(s, unit, s.position.step[unit]),
    );
    return { light: all + prize, heavy: all + prize };
  }
  return {
    light: totalOf(s, units, testLoss) + WEIGHTS.ground + prize,
    heavy: totalOf(s, units, stepLoss) + WEIGHTS.ground + prize,
  };
}

/** 10.3: whether a stack has no recoil outside the enemy's front zones. */
function isTrapped({ battle, position }: Situation, units: readonly Unit[]): boolean {
  const { side, arm } = battle.units[units[0]];
  const hex = position.hex[units[0]];
  for (let step = hex * 6; step < hex * 6 + 6; step++) {
    if (battle.ground.stepCost[arm === GUNS ? INFANTRY : arm][step] >= BARRED) continue;
    const exit = battle.grid.neighbours[step];
    if (!inEnemyFrontZone(position, exit, side) && !isHeldBy(position, exit, enemyOf(side))) return false;
  }
  return true;
}

/** The stakes of a hex's defenders: with no safe recoil, any defeat costs them a step more. */
function defendersStakes(s: Situation, units: readonly Unit[], prize: number): Stakes {
  const stakes = stakesOf(s, units, prize);
  if (!isTrapped(s, units)) return stakes;
  const further = totalOf(
    s,
    units,
    (_, unit) => lossAt(s, unit, s.position.step[unit] + 2) - lossAt(s, unit, s.position.step[unit] + 1),
  );
  return { light: stakes.heavy + further / 2, heavy: stakes.heavy + further };
}

/** A shock's expected gain to the attacker, from the exact chance of each band of the table. */
export function expectedGain(
  { shock: { bands } }: Charts,
  modifier: number,
  attacker: Stakes,
  defender: Stakes,
): number {
  const defeat = chanceAtMost(bands.repulse - 1, modifier);
  const loss = chanceAtMost(bands.success - 1, modifier);
  const breakthrough = 1 - chanceAtMost(bands.breakthrough - 1, modifier);
  return (
    breakthrough * defender.heavy +
    (1 - loss - breakthrough) * defender.light -
    (loss - defeat) * attacker.light -
    defeat * attacker.heavy
  );
}

/** 8.4: the cost of uncovering an objective or guns, since attackers from a single hex leave it, win or lose. */
function postLeft(s: Situation, attackers: readonly Unit[]): number {
  const hex = s.position.hex[attackers[0]];
  if (attackers.some((unit) => s.position.hex[unit] !== hex)) return 0;
  const left = unitsIn(s.position, hex).filter((unit) => !attackers.includes(unit));
  if (left.some((unit) => isTroops(s, unit))) return 0;
  return WEIGHTS.unguarded * swingOf(s, hex) + (left.length > 0 ? WEIGHTS.gunsLeft : 0);
}

interface Assumptions {
  /** Added to the modifier, for attackers who have yet to move up. */
  readonly hope?: number;
  /** A defending hex to take as being in square. */
  readonly square?: Hex;
}

/** An attack's expected gain to the attacker, by the engine's own modifier. */
export function gainOfAttack(s: Situation, attack: Attack, { hope = 0, square }: Assumptions = {}): number {
  const { side, target, attackers, chargers } = attack;
  const further = WEIGHTS.exploitation * (chargers.length > 0 ? WEIGHTS.pursuit : 1);
  const defender = { light: 0, heavy: attack.kind === 'shock' ? further : 0 };
  for (const hex of hexesAttacked(attack)) {
    const stakes = defendersStakes(s, unitsIn(s.position, hex), hex === target ? prizeOf(s, hex, side) : 0);
    defender.light += stakes.light;
    defender.heavy += stakes.heavy;
  }
  const modifier = shockTotals(s, attack, square).modifier + hope;
  return (
    expectedGain(s.battle.charts, modifier, stakesOf(s, attackers), defender) -
    totalOf(s, chargers, testLoss) -
    postLeft(s, attackers)
  );
}

/** 8.2: an attack's expected gain if a defending hex tries to form square; Infinity if it may not. */
export function gainIfSquareTried(
  s: Situation,
  attack: Attack,
  hex: Hex,
  assumptions: Assumptions = {},
): number {
  const test = squareTest(s, attack, hex);
  if (!test) return Infinity;
  const formed = chanceToPass(test);
  const lost = totalOf(s, test.units, stepLoss);
  // The position is changed to weigh a failure, and put back.
  for (const unit of test.units) setStep(s.battle, s.position, unit, GOOD_ORDER + 1);
  const caught = lost + gainOfAttack(s, attack, assumptions);
  for (const unit of test.units) setStep(s.battle, s.position, unit, GOOD_ORDER);
  return formed * gainOfAttack(s, attack, { ...assumptions, square: hex }) + (1 - formed) * caught;
}

/** An attack's expected gain, given that the defenders will evade or try to form square if that serves them. */
export function gainBeforeReactions(s: Situation, attack: Attack, assumptions: Assumptions = {}): number {
  const gain = gainOfAttack(s, attack, assumptions);
  const { kind, side, target, chargers } = attack;
  if (kind === 'shock' && gain > 0 && evasions(s, attack, target).length > 0)
    return Math.min(gain, WEIGHTS.ground + prizeOf(s, target, side));
  if (chargers.length === 0) return gain;
  return Math.min(
    gain,
    ...hexesAttacked(attack).map((hex) => gainIfSquareTried(s, attack, hex, assumptions)),
  );
}

export function gainOfShot(s: Situation, battery: Unit, target: Hex, kind: FireKind): number {
  const { bands } = s.battle.charts.fire;
  const modifier = fireModifier(s, battery, target, kind, null);
  const miss = chanceAtMost(bands.test - 1, modifier);
  const loss = 1 - chanceAtMost(bands.loss - 1, modifier);
  const units = unitsIn(s.position, target);
  return loss * totalOf(s, units, stepLoss) + (1 - miss - loss) * totalOf(s, units, testLoss);
}
