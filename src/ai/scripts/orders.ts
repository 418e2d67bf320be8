import { CAVALRY, type Hex, type Marker, type Side, type Unit } from '../../battle/index.ts';
import {
  chargeBonus,
  formationsOfPair,
  orderOptions,
  reservePrice,
  unitsActivatedBy,
  usesLeft,
  type ActionOf,
  unitsInProfile,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops, powerOf } from '../judgement/forces.ts';
import type { Doctrine } from '../judgement/mission.ts';
import { totalOf, turnsLeft } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';

/** What an order does for a group: most in a fight, something on the march, little at rest. */
function needOf(s: Situation, units: readonly Unit[], goal: Hex, foes: readonly Unit[]): number {
  return totalOf(s, units, (_, unit) => {
    const hex = s.position.hex[unit];
    const urgency =
      distanceToNearest(s, hex, foes) <= 5
        ? 1
        : s.battle.grid.distance(hex, goal) > 3
          ? WEIGHTS.marchOrder
          : 0.1;
    return urgency * (2 + powerOf(s, unit));
  });
}

export type NeedOfOrders = (group: readonly Unit[]) => number;

/** Each formation's goal is worked out once, since its groups are weighed again under every pair. */
export function needsOf(s: Situation, side: Side, doctrine: Doctrine): NeedOfOrders {
  const foes = enemyTroops(s, side);
  const goals: (Hex | undefined)[] = [];
  return (group) => {
    const { formation } = s.battle.units[group[0]];
    return needOf(s, group, (goals[formation] ??= doctrine(s, side, formation).goal), foes);
  };
}

interface Distribution {
  readonly pair: Marker | null;
  readonly groups: Unit[];
  readonly worth: number;
}

/** With this pair, gives the side's orders to the groups that need them most. */
function distribute(s: Situation, side: Side, pair: Marker | null, need: NeedOfOrders): Distribution {
  const { groups, orders } = orderOptions(s, side, pair);
  const served = groups
    .filter(({ inRange }) => inRange)
    .map(({ units }) => ({ unit: units[0], need: need(units) }))
    .sort((a, b) => b.need - a.need)
    .slice(0, orders);
  // A pair gives a demoralised formation its second activation back.
  const restored = (pair === null ? [] : formationsOfPair(s, pair)).filter(
    (formation) => s.play.due[formation] === 1,
  );
  const worth = served.reduce((sum, { need }) => sum + need, 0) + 3 * restored.length;
  return { pair, groups: served.map(({ unit }) => unit), worth };
}

/** A special marker goes in when it has work to do, or when it would otherwise be left unused. */
function isRipe(s: Situation, marker: Marker, foes: readonly Unit[]): boolean {
  if (usesLeft(s, marker) > turnsLeft(s)) return true;
  const info = s.battle.markers[marker];
  const engaged = (units: readonly Unit[], distance: number): number =>
    units.filter((unit) => distanceToNearest(s, s.position.hex[unit], foes) <= distance).length;
  const { salvo, units: most, shock, mustShock } = info.profile;
  if (salvo) return engaged(unitsInProfile(s, info), 1) >= Math.min(most, 2);
  const units = unitsActivatedBy(s, marker);
  if (mustShock) return engaged(units, 2) > Math.min(most, 4);
  return engaged(units, shock ? 2 : s.battle.charts.charge.maxDistance) >= 3;
}

/** What one more marker of a reserve would gain, less its price, if committed on that turn. */
function profitOf(s: Situation, formation: Marker, turn: number): number {
  const { battle, scenario } = s;
  const punch = totalOf(s, scenario.formationUnits[formation], (_, unit) => {
    const { goodOrder, arm } = battle.units[unit];
    const charge = arm === CAVALRY ? chargeBonus(s, [unit]) : 0;
    return WEIGHTS.punch * (goodOrder.strength + goodOrder.cohesion + charge - 6);
  });
  // Its first activation or two are spent on the road.
  return punch * (scenario.data.lastTurn - turn - 0.5) - reservePrice(s, formation, turn);
}

function isWorthCommitting(s: Situation, formation: Marker): boolean {
  const profits = Array.from({ length: turnsLeft(s) + 1 }, (_, wait) =>
    profitOf(s, formation, s.position.turn + wait),
  );
  return profits[0] > 0 && profits[0] === Math.max(...profits);
}

/** Of these pairs, the one whose groups the side's orders serve best, and those groups. */
export function bestDistribution(
  s: Situation,
  side: Side,
  pairs: readonly (Marker | null)[],
  doctrine: Doctrine,
): Distribution {
  const need = needsOf(s, side, doctrine);
  return best(
    pairs.map((pair) => distribute(s, side, pair, need)),
    ({ worth }) => worth,
  )!;
}

export function orders(s: Situation, side: Side, doctrine: Doctrine): ActionOf<'orders'> {
  const { pairs, specials, reserves } = orderOptions(s, side);
  const foes = enemyTroops(s, side);
  const { pair, groups } = bestDistribution(s, side, [null, ...pairs], doctrine);
  return {
    type: 'orders',
    reserves: reserves.filter((formation) => isWorthCommitting(s, formation)),
    specials: specials.filter((marker) => isRipe(s, marker, foes)),
    pair,
    groups,
  };
}
