import { CAVALRY, enemyOf, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { isHeld, pointsOf, ratingsOf, standingUnits, type Situation } from '../../rules/index.ts';
import { best } from './best.ts';
import { distanceToNearest, enemyTroops, powerOf, whereabouts } from './forces.ts';
import { swingOf, totalOf, turnsLeft } from './worth.ts';

/** What a formation is about: where it makes for, and what it will risk. */
export interface Mission {
  readonly goal: Hex;
  /** Within so many movement points of the goal, it is there. */
  readonly slack: number;
  /** What each movement point nearer is worth, in victory points. */
  readonly pull: number;
  /** How much of the enemy's expected gain against a position counts. */
  readonly caution: number;
}

/** How a commander gives a mission to the units of an activation. */
export type Doctrine = (s: Situation, side: Side, units: readonly Unit[]) => Mission;

const ASSAULT = { slack: 0, pull: 0.07, caution: 0.25 };
const RAID = { slack: 0, pull: 0.04, caution: 0.4 };
const PRESS = { slack: 1, pull: 0.04, caution: 0.35 };
const DEFEND = { slack: 2, pull: 0.05, caution: 0.5 };

/** The objective with the widest swing. */
function keyPoint(s: Situation): number | undefined {
  return best(s.scenario.objectives.keys(), (index) => swingOf(s, s.scenario.objectives[index].hex));
}

/** On the last turns, cavalry makes for a lesser objective that stands open within its reach. */
function raidFor(s: Situation, side: Side, units: readonly Unit[]): Hex | undefined {
  const horse = units.find((unit) => s.battle.units[unit].arm === CAVALRY);
  if (horse === undefined || turnsLeft(s) > 1) return undefined;
  const ride = ratingsOf(s, horse).movement * (turnsLeft(s) + 1);
  const open = s.scenario.objectives
    .filter(({ hex }, index) => s.position.control[index] === enemyOf(side) && !isHeld(s.position, hex))
    .map(({ hex }) => hex)
    .filter((hex) => s.battle.grid.distance(whereabouts(s, horse), hex) <= ride);
  return best(open, (hex) => swingOf(s, hex));
}

/** Take the key point; holding it, stand there while outmatched, and otherwise drive off whoever is nearest. */
function taskFor(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const { scenario, position, battle } = s;
  const raid = raidFor(s, side, units);
  if (raid !== undefined) return { ...RAID, goal: raid };

  const key = keyPoint(s);
  const here = whereabouts(s, units[0]);
  const post = key === undefined ? here : scenario.objectives[key].hex;
  if (key !== undefined && position.control[key] !== side) return { ...ASSAULT, goal: post };

  const foes = enemyTroops(s, side);
  const outmatched = totalOf(s, standingUnits(s, side), powerOf) < totalOf(s, foes, powerOf);
  if (foes.length === 0 || (outmatched && key !== undefined)) return { ...DEFEND, goal: post };
  const nearness = (foe: Unit): number =>
    -distanceToNearest(s, post, [foe]) - battle.grid.distance(here, position.hex[foe]) / 2;
  return { ...PRESS, goal: position.hex[best(foes, nearness)!] };
}

/** How near the margin of victory a lead must be for two turns' fighting to carry it over. */
const WITHIN_GRASP = 5;

/** On the last two turns a side guards a winning lead, and gambles for a win in reach or against a defeat. */
function temperOf(s: Situation, side: Side): number {
  if (turnsLeft(s) > 1) return 1;
  const points = pointsOf(s);
  const lead = points[side] - points[enemyOf(side)];
  const { margin } = s.scenario.data.victory;
  if (lead >= margin) return lead < margin + WITHIN_GRASP ? 1.5 : 1;
  return lead >= margin - WITHIN_GRASP || lead <= -margin ? 0.7 : 1;
}

export function missionFor(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const task = taskFor(s, side, units);
  return { ...task, caution: task.caution * temperOf(s, side) };
}
