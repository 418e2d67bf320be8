import { enemyOf, NO_HEX, type Hex, type Unit } from '../../battle/index.ts';
import {
  chanceAtMost,
  chanceToPass,
  declaredAttack,
  evasions,
  hexesAttacked,
  isOrdered,
  isTroops,
  mayRally,
  profileOf,
  rallyTest,
  ratingsOf,
  shockOptions,
  squareTest,
  unitsAttacked,
  unitsIn,
  shockTotals,
  type Attack,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { weightOf } from '../judgement/forces.ts';
import type { Accumulator } from './accumulator.ts';
import type { Analysis } from './analysis.ts';
import { UNIT } from './inputs.ts';
import { attackersRisk, breakthroughChanceAt, winChanceAt, stepShareOf } from './odds.ts';

/** An attack that the activation under way is expected to make. */
export interface ForeseenAttack {
  readonly attack: Attack;
  readonly defenders: readonly Unit[];
  /** After the defenders' likeliest reaction; a mean, so not always whole. */
  readonly modifier: number;
  /** The chance that the attackers pass their engagement tests, or need none. */
  readonly engages: number;
  /** The share of each defender lost, on average, by a failed try for a square. */
  readonly squareLoss: number;
  readonly evaded: boolean;
  readonly gain: number;
}

function foresee(s: Situation, analysis: Analysis, units: readonly Unit[], target: Hex): ForeseenAttack {
  const { charts } = s.battle;
  const attack = declaredAttack(s, units, target);
  const defenders = unitsAttacked(s, attack);
  let { modifier } = shockTotals(s, attack);
  let squareLoss = 0;
  const test = attack.chargers.length > 0 ? squareTest(s, attack, target) : null;
  if (test) {
    const formed = chanceToPass(test);
    // Infantry caught forming square fights on in disorder.
    const tried = formed * shockTotals(s, attack, target).modifier + (1 - formed) * (modifier + 2);
    const lost = (1 - formed) * stepShareOf(0);
    const [unit] = test.units;
    if (analysis.riskOf(unit, tried) + lost < analysis.riskOf(unit, modifier)) modifier = tried;
    squareLoss = lost;
  }
  const evaded = modifier >= 0 && evasions(s, attack, target).length > 0;
  let gain = 0;
  let engages = 0;
  for (const unit of units) {
    const { cohesion, engagement } = ratingsOf(s, unit);
    engages += (isOrdered(s, unit) ? 1 : chanceAtMost(engagement)) / units.length;
    gain -= attackersRisk(charts, modifier, 1 - chanceAtMost(cohesion)) * (1 + analysis.powers[unit]);
  }
  for (const unit of defenders)
    gain += (analysis.riskOf(unit, modifier) + squareLoss) * (1 + analysis.powers[unit]);
  const prize = s.scenario.objectives.some(({ hex }) => hex === target)
    ? winChanceAt(charts, modifier) / 2
    : 0;
  return { attack, defenders, modifier, engages, squareLoss, evaded, gain: (evaded ? 0.01 : gain) + prize };
}

/** 8.4: win or lose, an attacker may leave his hex. So one unit of troops in the key point makes no attack. */
function keyPointGuardOf(s: Situation, { keyPoint }: Analysis): Unit | undefined {
  return keyPoint === NO_HEX ? undefined : unitsIn(s.position, keyPoint).find((unit) => isTroops(s, unit));
}

/**
 * Picks the open attacks greedily, the best first, each unit making one. One that does not pay is left out unless the
 * rules require it.
 */
export function foreseeAttacks(s: Situation, analysis: Analysis): ForeseenAttack[] {
  const made: ForeseenAttack[] = [];
  let strikers = profileOf(s).strikers;
  const guard = keyPointGuardOf(s, analysis);
  let open = shockOptions(s).flatMap(({ target, able, required }) => {
    const units = able.filter((unit) => unit !== guard || required.includes(unit)).slice(0, strikers);
    return units.length === 0
      ? []
      : [{ isOwed: required.length > 0, foreseen: foresee(s, analysis, units, target) }];
  });
  while (open.length > 0 && strikers > 0) {
    const next = best(open, ({ isOwed, foreseen }) => foreseen.gain + (isOwed ? 100 : 0), 0);
    if (!next) break;
    const { attack } = next.foreseen;
    const struck = hexesAttacked(attack);
    made.push(next.foreseen);
    strikers -= attack.attackers.length;
    open = open.flatMap((other) => {
      const { target, attackers } = other.foreseen.attack;
      const idle = attackers.filter((unit) => !attack.attackers.includes(unit));
      if (idle.length === 0 || struck.includes(target)) return [];
      return idle.length === attackers.length
        ? [other]
        : [{ ...other, foreseen: foresee(s, analysis, idle, target) }];
    });
  }
  return made;
}

/** Encodes the attacks and rallies still to come in the activation. Returns the units whose inputs it set. */
export function encodeActivation(
  accumulator: Accumulator,
  s: Situation,
  analysis: Analysis,
  attacks: readonly ForeseenAttack[],
): Unit[] {
  const { battle, position, play } = s;
  const concerned: Unit[] = [];
  for (const foreseen of attacks) {
    const { attack, defenders, modifier, engages, squareLoss, evaded } = foreseen;
    const wins = engages * (evaded ? 1 : winChanceAt(battle.charts, modifier));
    concerned.push(...defenders);
    for (const unit of defenders) {
      const risk = evaded ? 0 : engages * (analysis.riskOf(unit, modifier) + squareLoss);
      accumulator.setFlag(unit, UNIT.attacked, true);
      accumulator.set(unit, UNIT.defenceFalls, wins);
      accumulator.set(unit, UNIT.defenceRisk, 4 * risk);
      accumulator.set(unit, UNIT.defenceTrapped, analysis.exits[unit] === 0 ? wins : 0);
    }
    for (const unit of attack.attackers) {
      concerned.push(unit);
      encodeAttacker(accumulator, s, analysis, foreseen, unit, wins);
      const left = unitsIn(position, position.hex[unit]).filter((mate) => !attack.attackers.includes(mate));
      if (left.some((mate) => isTroops(s, mate))) continue;
      for (const battery of left)
        accumulator.set(battery, UNIT.escortLeaves, chanceToLeave(s, foreseen, unit));
      concerned.push(...left);
    }
  }
  for (const unit of play.activation!.units) {
    if (!mayRally(s, unit) || concerned.includes(unit)) continue;
    accumulator.set(unit, UNIT.rallies, 2 * chanceToPass(rallyTest(s, unit)));
    concerned.push(unit);
  }
  return concerned;
}

/** 8.4: the chance that an attacker leaves his hex, since the losers recoil and one stack of the winners advances. */
export function chanceToLeave(
  s: Situation,
  { attack, modifier, engages }: ForeseenAttack,
  unit: Unit,
): number {
  const wins = winChanceAt(s.battle.charts, modifier);
  return engages * (1 - wins + wins * chanceToLead(s, attack, unit));
}

/** The chance that this unit's stack is the one to advance. Chargers go first. */
function chanceToLead({ position }: Situation, { attackers, chargers }: Attack, unit: Unit): number {
  const able = chargers.length > 0 ? chargers : attackers;
  return able.filter((other) => position.hex[other] === position.hex[unit]).length / able.length;
}

function encodeAttacker(
  accumulator: Accumulator,
  s: Situation,
  analysis: Analysis,
  foreseen: ForeseenAttack,
  unit: Unit,
  wins: number,
): void {
  const { charts, ground, units } = s.battle;
  const { attack, defenders, modifier, engages, evaded } = foreseen;
  const { side, target, chargers } = attack;
  const fails = 1 - chanceAtMost(ratingsOf(s, unit).cohesion);
  const charges = chargers.includes(unit);
  const risk = (evaded ? 0 : attackersRisk(charts, modifier, fails)) + (charges ? fails * stepShareOf(0) : 0);
  const advances = wins * chanceToLead(s, attack, unit);
  let beaten = 0;
  for (const defender of unitsIn(s.position, target))
    beaten += weightOf(units[defender], s.position.step[defender]);
  accumulator.set(unit, UNIT.attacks, engages);
  accumulator.setFlag(unit, UNIT.charges, charges);
  accumulator.set(unit, UNIT.attackWins, wins);
  accumulator.set(unit, UNIT.attackBreaks, evaded ? 0 : 2 * engages * breakthroughChanceAt(charts, modifier));
  accumulator.set(unit, UNIT.attackRisk, 8 * engages * risk);
  accumulator.setFlag(
    unit,
    UNIT.attackOnGuns,
    defenders.some((defender) => !isTroops(s, defender)),
  );
  accumulator.set(unit, UNIT.advances, advances);
  accumulator.set(
    unit,
    UNIT.advanceAmongEnemies,
    advances * analysis.influence.near(enemyOf(side), target, beaten),
  );
  accumulator.set(unit, UNIT.advanceAmongFriends, advances * analysis.influence.near(side, target));
  accumulator.set(unit, UNIT.advanceCover, (advances * -ground.effects[target].shock) / 2);
}
