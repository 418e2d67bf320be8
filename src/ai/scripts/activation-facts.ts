import { CAVALRY, type Side, type Unit } from '../../battle/index.ts';
import { ROUTED, type Situation } from '../../rules/index.ts';
import { Approach } from '../judgement/approach.ts';
import type { Doctrine } from '../judgement/mission.ts';
import { foesNear, type Threats } from '../judgement/threats.ts';

/** What is worked out once for an activation, and shared by all its units' choices. */
export interface ActivationFacts {
  readonly side: Side;
  readonly approach: Approach;
  /** The enemy troops near enough to matter, nearest first. */
  readonly foes: readonly Unit[];
  readonly fearsCavalry: boolean;
}

/** The same, with the scripts' own estimate of the enemy's threats. */
export interface FactsWithThreats extends ActivationFacts {
  readonly threats: Threats;
}

/** The activation's unrouted units, reinforcements included. */
export function ableUnits(s: Situation): Unit[] {
  return s.play.activation!.units.filter((unit) => s.position.step[unit] < ROUTED);
}

export function factsOfActivation(s: Situation, side: Side, doctrine: Doctrine): ActivationFacts {
  const units = ableUnits(s);
  const foes = foesNear(s, side, units);
  const fearsCavalry = foes.some((foe) => s.battle.units[foe].arm === CAVALRY);
  return { side, approach: new Approach(s, side, doctrine), foes, fearsCavalry };
}
