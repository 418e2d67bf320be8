import { SIDE_NAMES, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { isUnrouted } from '../core/counters.ts';
import { NO_GROUP, type Groups, type Situation } from '../core/state.ts';
import { formationsOfPair } from './markers.ts';

/** 2.4: whether the scenario gives this unit a free order this turn, its first. Such a unit joins no group. */
export function isOrderedAtStart({ scenario, position }: Situation, unit: Unit): boolean {
  return position.turn === scenario.data.firstTurn && scenario.orderedAtStart.includes(unit);
}

/** 2.3: chains these units into groups, and writes each one's group into `groupOf`. */
function chain(s: Situation, units: readonly Unit[], groupOf: Unit[]): void {
  const { grid, charts } = s.battle;
  const { hex } = s.position;
  const loose = units.filter((unit) => isUnrouted(s, unit) && !isOrderedAtStart(s, unit));
  // Breadth-first search in place: the group being built is `loose[start]` up to `loose[end - 1]`.
  for (let start = 0, end = 1; start < loose.length; start = end++) {
    let first = loose[start];
    for (let member = start; member < end; member++) {
      for (let other = end; other < loose.length; other++) {
        const unit = loose[other];
        if (grid.distance(hex[loose[member]], hex[unit]) > charts.command.groupDistance) continue;
        loose[other] = loose[end];
        loose[end++] = unit;
        first = Math.min(first, unit);
      }
    }
    for (let member = start; member < end; member++) groupOf[loose[member]] = first;
  }
}

/** 2.4: how many orders a side has. Clears `inRange` for the units that they cannot reach. */
function countOrders(s: Situation, side: Side, inRange: boolean[]): number {
  const { battle, scenario, position } = s;
  const limit = scenario.data.orderLimits.find(
    (limit) => limit.side === SIDE_NAMES[side] && position.turn <= limit.untilTurn,
  );
  if (limit) return limit.orders;
  const commander = battle.commanders[side];
  const commanderHex = position.commander[side];
  if (commander && commanderHex >= 0) {
    const units: Unit[] = [];
    for (let unit = 0; unit < inRange.length; unit++)
      if (inRange[unit] && battle.units[unit].side === side) units.push(unit);
    const beyond = units.filter(
      (unit) => battle.grid.distance(commanderHex, position.hex[unit]) > commander.range,
    );
    if (beyond.length < units.length) {
      for (const unit of beyond) inRange[unit] = false;
      return commander.orders;
    }
  }
  return battle.charts.command.ordersWithoutCommander;
}

/** Works out the groups by formation and by division, so that nothing public hints at a division pair. */
export function formGroups(s: Situation): Groups {
  const { battle, scenario } = s;
  const inFormation = s.position.hex.slice().fill(NO_GROUP);
  for (const units of scenario.formationUnits) chain(s, units, inFormation);
  const inDivision = inFormation.slice();
  battle.markers.forEach(({ kind }, pair) => {
    if (kind !== 'division') return;
    const units: Unit[] = [];
    for (const formation of formationsOfPair(s, pair)) units.push(...scenario.formationUnits[formation]);
    chain(s, units, inDivision);
  });
  const inRange = inFormation.map((group) => group !== NO_GROUP);
  return {
    inFormation,
    inDivision,
    inRange,
    orders: [countOrders(s, 0, inRange), countOrders(s, 1, inRange)],
  };
}

/** A unit's group this turn, given its side's division pair. */
export function groupOf({ battle, play }: Situation, unit: Unit, pair: Marker | null): Unit {
  const paired = pair !== null && battle.formations[battle.units[unit].formation].division === pair;
  return (paired ? play.groups.inDivision : play.groups.inFormation)[unit];
}

export interface Group {
  readonly units: readonly Unit[];
  /** It has a unit within its commander's range, or range does not count. */
  readonly inRange: boolean;
}

/** The groups of a side that could be given an order, range aside. */
export function groupsOf(s: Situation, side: Side, pair: Marker | null): Group[] {
  const members = new Map<Unit, Unit[]>();
  s.battle.units.forEach((info, unit) => {
    const group = info.side === side ? groupOf(s, unit, pair) : NO_GROUP;
    if (group === unit) members.set(group, [unit]);
    else if (group !== NO_GROUP) members.get(group)!.push(unit);
  });
  return [...members.values()].map((units) => ({
    units,
    inRange: units.some((unit) => s.play.groups.inRange[unit]),
  }));
}
