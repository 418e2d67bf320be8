import type { Side, Unit } from '../../battle/index.ts';
import { ROUTED, type Situation } from '../../rules/index.ts';
import { Approach } from '../judgement/approach.ts';
import type { Doctrine, Mission } from '../judgement/mission.ts';
import { Threats } from '../judgement/threats.ts';

/** What the units of one activation go by. */
export interface Briefing {
  readonly side: Side;
  readonly mission: Mission;
  readonly approach: Approach;
  readonly threats: Threats;
}

/** The activation's unrouted units, reinforcements included. */
export function ableUnits(s: Situation): Unit[] {
  return s.play.activation!.units.filter((unit) => s.position.step[unit] < ROUTED);
}

export function brief(s: Situation, side: Side, doctrine: Doctrine): Briefing {
  const units = ableUnits(s);
  const mission = doctrine(s, side, units);
  return { side, mission, approach: new Approach(s, side, mission), threats: new Threats(s, side, units) };
}
