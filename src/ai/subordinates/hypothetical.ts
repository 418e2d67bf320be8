// Hypothetical situations for a subordinate to plan in. None of them rolls a die.
import type { Unit } from '../../battle/index.ts';
import {
  ATTACKED,
  declaredAttack,
  decisionOf,
  FIRED,
  initiativeTest,
  PASSED_TEST,
  unitsAttacked,
  WAS_ATTACKED,
  type Action,
  type Activation,
  type Situation,
} from '../../rules/index.ts';

function withActivation<S extends Situation>(s: S, change: Partial<Activation>): S {
  return { ...s, play: { ...s.play, activation: { ...s.play.activation!, ...change } } };
}

/** As if only these of the activation's units had been activated. */
export function narrowedTo<S extends Situation>(s: S, isKept: (unit: Unit) => boolean): S {
  const { units, origins, charges } = s.play.activation!;
  return withActivation(s, {
    units: units.filter(isKept),
    origins: origins.filter((_, index) => isKept(units[index])),
    charges: charges.filter(({ unit }) => isKept(unit)),
  });
}

/** As if the movement step had been ended. */
export function atCombatStep<S extends Situation>(s: S): S {
  return decisionOf(s)!.kind === 'move' ? { ...s, play: { ...s.play, stack: s.play.stack.slice(0, -1) } } : s;
}

/** As if a test had been passed, or a shot or an attack had been made and had moved nobody. */
export function asIfDone<S extends Situation>(s: S, action: Action): S {
  const marks = [...s.play.activation!.marks];
  const mark = (units: readonly Unit[], done: number): void => units.forEach((unit) => (marks[unit] |= done));
  if (action.type === 'test') mark(initiativeTest(s, action.unit).units, PASSED_TEST);
  if (action.type === 'fire') mark([action.unit], FIRED);
  if (action.type !== 'shock') return withActivation(s, { marks });
  const struck = unitsAttacked(s, declaredAttack(s, action.units, action.target));
  mark(action.units, ATTACKED);
  mark(struck, WAS_ATTACKED);
  const charges = s.play.activation!.charges.filter(({ target }) =>
    struck.every((unit) => s.position.hex[unit] !== target),
  );
  return withActivation(s, { marks, charges });
}
