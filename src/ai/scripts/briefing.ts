import type { Side, Unit } from '../../battle/index.ts';
import { ROUTED, type Situation } from '../../rules/index.ts';
import type { Doctrine, Mission } from '../judgement/mission.ts';
import { Threats } from '../judgement/threats.ts';

/** What the units of one activation go by. */
export interface Briefing {
  readonly side: Side;
  readonly mission: Mission;
  readonly threats: Threats;
}

/** The activation's unrouted units, reinforcements included. */
export function ableUnits(s: Situation): Unit[] {
  return s.play.activation!.units.filter((unit) => s.position.step[unit] < ROUTED);
}

export function brief(s: Situation, side: Side, doctrine: Doctrine): Briefing {
  const units = ableUnits(s);
  return { side, mission: doctrine(s, side, units), threats: new Threats(s, side, units) };
}
