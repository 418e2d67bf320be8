import type { Marker } from '../../battle/index.ts';
import { ACTED, isMarked, TESTED, type Situation } from '../../rules/index.ts';
import { formationsDeciding, type Delegation, type Delegations } from './delegation.ts';
import { carriedOn, reportsOf, type SubordinateReport } from './reports.ts';

/** The subordinates' part in one decision. */
export interface Handover {
  /** The deciding formations that have been handed over. */
  readonly formations: readonly Marker[];
  /** Every deciding formation has been handed over. */
  readonly isWhole: boolean;
  /** Their subordinates all act without asking, and have nothing to report. */
  readonly isAlone: boolean;
  readonly reports: readonly { readonly formation: Marker; readonly report: SubordinateReport }[];
  /** The delegations once the reports have been heard, which may change a mission. */
  readonly delegations: Delegations;
}

/** Reports wait for the start of an activation, when a new mission can still change all of it. */
function isStart(s: Situation): boolean {
  const { activation, attack } = s.play;
  return !attack && activation!.units.every((unit) => !isMarked(s, unit, ACTED | TESTED));
}

/** Null if the decision is the player's alone. */
export function handoverAt(s: Situation, given: Delegations): Handover | null {
  const deciding = formationsDeciding(s);
  const formations = deciding.filter((formation) => given.has(formation));
  if (formations.length === 0) return null;
  const delegations = new Map<Marker, Delegation>(given);
  const reports = (isStart(s) ? formations : []).flatMap((formation) => {
    const { mission, alone } = given.get(formation)!;
    const news = mission ? reportsOf(s, formation, mission) : [];
    if (news.length > 0) delegations.set(formation, { alone, mission: carriedOn(s, formation, mission!) });
    return news.map((report) => ({ formation, report }));
  });
  const isWhole = formations.length === deciding.length;
  const isAlone = isWhole && reports.length === 0 && formations.every((each) => given.get(each)!.alone);
  return { formations, isWhole, isAlone, reports, delegations };
}
