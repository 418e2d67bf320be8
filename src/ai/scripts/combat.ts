import type { Hex, Side, Unit } from '../../battle/index.ts';
import {
  advanceOptions,
  declaredAttack,
  firers,
  fireTargets,
  firstOf,
  followUpAttack,
  followUpOptions,
  isOrdered,
  isSpecial,
  PASS,
  refusalOf,
  salvoOptions,
  shockOptions,
  whyNotShock,
  type Action,
  type ActionOf,
  type Attack,
  type Decision,
  type ShockOption,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { powerOf } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { gainBeforeReactions, gainOfShot, prizeOf, swingOf, testLoss, totalOf } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';

export function fire(s: Situation): Action {
  const shots = firers(s).flatMap((unit) =>
    fireTargets(s, unit).map((target) => ({ type: 'fire', unit, target }) as const),
  );
  // A shot costs ordered guns half their move, and unordered ones all of it.
  const worth = ({ unit, target }: { unit: Unit; target: Hex }): number =>
    gainOfShot(s, unit, target, 'fire') - WEIGHTS.shot * (isOrdered(s, unit) ? 1 : 2);
  return best(shots, worth, 0) ?? PASS;
}

export function salvo(s: Situation): Action {
  const { units, most } = salvoOptions(s);
  return { type: 'salvo', units: units.sort((a, b) => testLoss(s, b) - testLoss(s, a)).slice(0, most) };
}

type AttackOf = (units: readonly Unit[], target: Hex) => Attack;

interface ScoredShock {
  readonly action: ActionOf<'shock'>;
  readonly gain: number;
}

/** A special marker may limit how many attack in the combat step. */
function mayJoin(s: Situation, units: readonly Unit[], target: Hex): boolean {
  return s.play.attack !== null || !isSpecial(s) || !whyNotShock(s, units, target);
}

/**
 * Starts from all who may join, and drops each unit, the weakest first, whose absence does not lower the expected
 * gain.
 */
function chooseAttackers(
  s: Situation,
  { target, able, required }: ShockOption,
  attackOf: AttackOf,
): ScoredShock {
  let units = [...required];
  for (const unit of able.toSorted((a, b) => powerOf(s, b) - powerOf(s, a))) {
    if (!units.includes(unit) && mayJoin(s, [...units, unit], target)) units.push(unit);
  }
  if (units.length === 0) return { action: { type: 'shock', units, target }, gain: -Infinity };
  let gain = gainBeforeReactions(s, attackOf(units, target));
  for (const unit of units.toReversed()) {
    if (units.length === 1 || required.includes(unit)) continue;
    const fewer = units.filter((other) => other !== unit);
    const without = gainBeforeReactions(s, attackOf(fewer, target));
    if (without >= gain) [units, gain] = [fewer, without];
  }
  return { action: { type: 'shock', units, target }, gain };
}

/** The best attack, if it pays or the step cannot end without one. */
function chooseShock(s: Situation, side: Side, shocks: readonly ScoredShock[]): Action {
  return best(shocks, ({ gain }) => gain, refusalOf(s, side, PASS) ? -Infinity : 0)?.action ?? PASS;
}

/** The best attack on each hex that may be attacked next. While the rules require some attacks, only those. */
export function bestShocks(s: Situation): ScoredShock[] {
  const options = shockOptions(s);
  const owed = options.filter(({ required }) => required.length > 0);
  const attackOf: AttackOf = (units, target) => declaredAttack(s, units, target);
  return (owed.length > 0 ? owed : options).map((option) => chooseAttackers(s, option, attackOf));
}

export function shock(s: Situation, side: Side): Action {
  return chooseShock(s, side, bestShocks(s));
}

type FollowUp = Extract<Decision, { kind: 'breakthrough' | 'counterShock' }>;

export function followUp(s: Situation, step: FollowUp): Action {
  const attackOf: AttackOf = (units, target) => followUpAttack(s, step, units, target);
  return chooseShock(
    s,
    step.side,
    followUpOptions(s, step).map((option) => chooseAttackers(s, option, attackOf)),
  );
}

/** Only a crowded set-up hex gives more parties than this to choose among. */
const MOST_ADVANCES = 100;

/** The strongest stack advances. If the advance is optional, it does not give up better cover or an objective. */
export function advance(
  s: Situation,
  step: Extract<Decision, { kind: 'advance' | 'counterAdvance' }>,
): Action {
  const { effects } = s.battle.ground;
  const { units, to, facings } = best(firstOf(advanceOptions(s, step), MOST_ADVANCES), (option) =>
    totalOf(s, option.units, powerOf),
  )!;
  const from = s.position.hex[units[0]];
  const givesUpGround =
    effects[from].shock < effects[to].shock || swingOf(s, from) > prizeOf(s, to, step.side);
  if (givesUpGround && prizeOf(s, to, step.side) <= swingOf(s, from) && !refusalOf(s, step.side, PASS))
    return PASS;
  return { type: 'advance', units, to, facing: facingToEnemy(s, step.side, to, facings) };
}
