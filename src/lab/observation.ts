import { NEVER, SIDES, type BySide, type Hex, type Side } from '../battle/index.ts';
import { historyOf, type GameRecord } from '../record/index.ts';
import {
  ELIMINATED,
  foldEvent,
  pointsOf,
  startingPosition,
  type EventOf,
  type Situation,
  type Stand,
  type Wing,
} from '../rules/index.ts';
import { battalionsOf, type Battalions } from './brigades.ts';
import { guardedAgainst } from './flanks.ts';
import { holdersOf } from './ground.ts';
import { countIncidents, type Incidents } from './incidents.ts';

/** The position, measured at the set-up or at the end of a turn. */
export interface Snapshot {
  readonly points: BySide<number>;
  /**
   * The share of each side's strength that is eliminated or has fled the map, out of all that the scenario gives it.
   */
  readonly losses: BySide<number>;
  /** The share of the map that the French hold, a hex that nobody holds counting half. */
  readonly ground: number;
  /** By named place. */
  readonly holders: readonly (Side | null)[];
  readonly battalions: Battalions;
}

/** A count of shocks, and of those that got no modifier for the defender's rear. */
interface Shocks {
  all: number;
  inFront: number;
}

/** What the laboratory measures in a finished game. */
export interface Observation {
  /** The set-up, then the end of each turn. */
  readonly snapshots: readonly Snapshot[];
  readonly shocks: Shocks;
  /** The shocks on a hex whose flanks were guarded when the attacker's marker was drawn. */
  readonly shocksOnLine: Shocks;
  readonly incidents: Incidents;
  /** By objective: the side that holds it at the end. */
  readonly control: readonly Side[];
  /** By objective: how often it fell to a plain move, with no attack. */
  readonly walkIns: readonly number[];
  /** By side: the course of the computer's first plan. */
  readonly openings: BySide<Wing | Stand | null>;
  /** Each hex struck by a shock, and the target of each shot. */
  readonly shocked: readonly Hex[];
  readonly shelled: readonly Hex[];
  /** By side: where it lost each step. */
  readonly stepsLost: BySide<readonly Hex[]>;
}

function lossesOf({ battle, scenario, position }: Situation, side: Side): number {
  let [lost, whole] = [0, 0];
  battle.units.forEach(({ side: owner, goodOrder: { strength } }, unit) => {
    if (owner !== side || scenario.arrivals[unit].turn === NEVER) return;
    whole += strength;
    if (position.step[unit] === ELIMINATED) lost += strength;
  });
  return whole === 0 ? 0 : lost / whole;
}

function snapshotOf(s: Situation): Snapshot {
  const { grid, data } = s.battle;
  const holders = holdersOf(s);
  return {
    points: pointsOf(s),
    losses: [lossesOf(s, SIDES[0]), lossesOf(s, SIDES[1])],
    ground: holders.reduce((sum: number, side) => sum + (side === null ? 0.5 : 1 - side), 0) / grid.size,
    holders: data.map.places.map(({ hex }) => holders[grid.parse(hex)]),
    battalions: battalionsOf(s),
  };
}

function count(shocks: Shocks, { modifiers }: EventOf<'shock'>): void {
  shocks.all++;
  if (!modifiers.some(({ reason }) => reason === 'rear' || reason === 'frontAndRear')) shocks.inFront++;
}

/** Reads a game's events, so a save gives the same measures as the game did. */
export function observe(record: GameRecord): Observation {
  const { battle, scenario } = record.game;
  const position = startingPosition(battle, scenario);
  const s: Situation = { ...record.game, position };
  const seen = {
    snapshots: [] as Snapshot[],
    shocks: { all: 0, inFront: 0 },
    shocksOnLine: { all: 0, inFront: 0 },
    walkIns: scenario.objectives.map(() => 0),
    openings: [null, null] as Observation['openings'],
    shocked: [] as Hex[],
    shelled: [] as Hex[],
    stepsLost: [[], []] as BySide<Hex[]>,
  };
  let line: { unit: number; hex: Hex }[] = [];
  for (const event of historyOf(record)) {
    if (event.type === 'turn' || event.type === 'over') seen.snapshots.push(snapshotOf(s));
    else if (event.type === 'marker')
      line = guardedAgainst(s, battle.markers[event.marker].side).map((unit) => ({
        unit,
        hex: position.hex[unit],
      }));
    else if (event.type === 'armyPlan') seen.openings[event.side] ??= event.course;
    else if (event.type === 'moved' && event.how === 'move') {
      const objective = scenario.objectives.findIndex(({ hex }) => hex === event.path.at(-1));
      if (objective >= 0 && position.control[objective] !== battle.units[event.units[0]].side)
        seen.walkIns[objective]++;
    } else if (event.type === 'fire') seen.shelled.push(event.target);
    else if (event.type === 'shock') {
      seen.shocked.push(event.target, ...(event.others ?? []));
      count(seen.shocks, event);
      if (line.some(({ unit, hex }) => hex === event.target && position.hex[unit] === hex))
        count(seen.shocksOnLine, event);
    } else if (event.type === 'step' || event.type === 'eliminated') {
      const step = event.type === 'step' ? event.step : ELIMINATED;
      for (let at = position.step[event.unit]; at < step; at++)
        seen.stepsLost[battle.units[event.unit].side].push(event.hex);
    }
    foldEvent(battle, scenario, position, event);
  }
  return { ...seen, incidents: countIncidents(battle, historyOf(record)), control: position.control };
}
