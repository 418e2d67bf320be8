import type { Unit } from '../../battle/index.ts';
import { reveal } from '../core/dice.ts';
import { activationOf, isMarked } from '../core/marks.ts';
import {
  NO_GROUP,
  ORDERED,
  PASSED_TEST,
  UNORDERED,
  UNSHOWN,
  type Game,
  type Situation,
} from '../core/state.ts';
import { groupOf } from './groups.ts';

/** 2.4: a unit's status this turn, as far as this situation knows it. */
export function statusOf(s: Situation, unit: Unit): number {
  const shown = s.play.status[unit];
  if (shown !== UNSHOWN) return shown;
  const orders = s.secrets[s.battle.units[unit].side];
  if (!orders) return UNSHOWN;
  return orders.groups.includes(groupOf(s, unit, orders.pair)) ? ORDERED : UNORDERED;
}

/** Ordered in this activation: by its side's orders, or by an initiative test. */
export function isOrdered(s: Situation, unit: Unit): boolean {
  return statusOf(s, unit) === ORDERED || isMarked(s, unit, PASSED_TEST);
}

/** The units of the activation that share this unit's status and test. Under a special marker, it is alone. */
export function unitsSharingStatus(s: Situation, unit: Unit): readonly Unit[] {
  const { marker, units } = activationOf(s);
  const { kind } = s.battle.markers[marker];
  if (kind === 'special') return [unit];
  const pair = kind === 'division' ? marker : null;
  const group = groupOf(s, unit, pair);
  return group === NO_GROUP ? [unit] : units.filter((other) => groupOf(s, other, pair) === group);
}

/** 2.4, 2.1.2: shows the status of these units, group by group. */
export function showStatus(game: Game, units: readonly Unit[]): void {
  const { status } = game.play;
  for (const unit of units) {
    if (status[unit] !== UNSHOWN) continue;
    const shown = statusOf(game, unit);
    const sharing = unitsSharingStatus(game, unit);
    for (const member of sharing) status[member] = shown;
    reveal(game);
    game.events?.push({ type: 'status', units: sharing, ordered: shown === ORDERED });
  }
}
