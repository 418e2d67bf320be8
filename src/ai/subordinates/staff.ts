import type { Marker, Side } from '../../battle/index.ts';
import { decisionOf, orderOptions, type Action, type Orders, type Situation } from '../../rules/index.ts';
import { makeFor, type Doctrine } from '../judgement/mission.ts';
import { offhandDoctrine } from '../plan/missions.ts';
import { commander, pick } from '../scripts/command.ts';
import { bestDistribution } from '../scripts/orders.ts';
import type { Delegations } from './delegation.ts';

/** Under the best of these pairs, the groups that have most to do. A mission's hex counts as its formation's goal. */
export function groupsInNeed(
  s: Situation,
  side: Side,
  pairs: readonly (Marker | null)[],
  delegations: Delegations,
): Pick<Orders, 'pair' | 'groups'> {
  const offhand = offhandDoctrine(s, side);
  const doctrine: Doctrine = (at, own, formation) => {
    const mission = delegations.get(formation)?.mission;
    return mission ? makeFor(mission.hex, { pull: 0, caution: 0 }) : offhand(at, own, formation);
  };
  const { pair, groups } = bestDistribution(s, side, pairs, doctrine);
  return { pair, groups };
}

/**
 * The staff's answer for phase A, the initiative pick or the commander's move. It spends no reserve and no special
 * marker.
 */
export function staffAnswer(s: Situation, side: Side, delegations: Delegations): Action {
  const { kind } = decisionOf(s)!;
  if (kind !== 'orders') return kind === 'pick' ? pick(s, side) : commander(s, side);
  const pairs = [null, ...orderOptions(s, side).pairs];
  return { type: 'orders', reserves: [], specials: [], ...groupsInNeed(s, side, pairs, delegations) };
}
