import { CAVALRY, enemyOf, type Goal, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { isHeld, isHeldBy, pointsOf, ratingsOf, standingUnits, type Situation } from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import { best } from './best.ts';
import { enemyTroops, powerOf, whereabouts } from './forces.ts';
import { swingOf, totalOf, turnsLeft } from './worth.ts';

/** How a formation goes about its mission. */
export interface Stance {
  /** What each movement point nearer is worth, in victory points. */
  readonly pull: number;
  /** How much of the enemy's expected gain against a position counts, to a script and to the search. */
  readonly caution: number;
  readonly wariness: number;
}

/** What a formation is about: where it makes for, and what it will risk. */
export interface Mission extends Stance {
  readonly goal: Hex;
  /** The hexes that would serve, each with what it falls short by, in movement points. */
  readonly posts: readonly Goal[];
}

/** How a commander gives a mission to the units of an activation. */
export type Doctrine = (s: Situation, side: Side, units: readonly Unit[]) => Mission;

/** How far from the key point its defence may stand. */
const PERIMETER = 3;

export function makeFor(goal: Hex, stance: Stance): Mission {
  return { ...stance, goal, posts: [{ hex: goal, cost: 0 }] };
}

function assault(goal: Hex): Mission {
  const { assaultPull: pull, assaultCaution: caution, assaultWariness: wariness } = WEIGHTS;
  return makeFor(goal, { pull, caution, wariness });
}

/** A line before the key point and to either side of it, in the places that other formations have left. */
function defend(s: Situation, side: Side, units: readonly Unit[], key: Hex, foes: readonly Unit[]): Mission {
  const { grid } = s.battle;
  const weightOf = (foe: Unit): number =>
    powerOf(s, foe) / (1 + grid.distance(key, s.position.hex[foe])) ** 2;
  const whole = totalOf(s, foes, (_, foe) => weightOf(foe));
  const behind = (hex: Hex): number =>
    totalOf(s, foes, (_, foe) => {
      const there = s.position.hex[foe];
      return (weightOf(foe) / whole) * (grid.distance(hex, there) - grid.distance(key, there));
    });
  const isTaken = (hex: Hex): boolean =>
    isHeldBy(s.position, hex, side) && !units.some((unit) => s.position.hex[unit] === hex);
  const posts = [key, ...grid.within(key, PERIMETER)]
    .filter((hex) => hex === key || !isTaken(hex))
    .map((hex) => ({
      hex,
      cost:
        WEIGHTS.remotePost * grid.distance(hex, key) +
        WEIGHTS.rearPost * Math.max(0, behind(hex)) +
        (isTaken(hex) ? WEIGHTS.friendsInTheWay : 0),
    }));
  const { defendPull: pull, defendCaution: caution, defendWariness: wariness } = WEIGHTS;
  return { goal: key, posts, pull, caution, wariness };
}

/** At the enemy wherever he can be reached, those nearest the key point first. */
function press(s: Situation, here: Hex, key: Hex, foes: readonly Unit[]): Mission {
  const { grid } = s.battle;
  const hexes = foes.map((foe) => s.position.hex[foe]);
  const nearest = Math.min(...hexes.map((hex) => grid.distance(hex, key)));
  const posts = hexes.map((hex) => ({ hex, cost: WEIGHTS.remoteFoe * (grid.distance(hex, key) - nearest) }));
  const goal = best(posts, ({ hex, cost }) => -cost - grid.distance(here, hex))!.hex;
  const { pressPull: pull, pressCaution: caution, pressWariness: wariness } = WEIGHTS;
  return { goal, posts, pull, caution, wariness };
}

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

/** Take the key point; holding it, stand there while outmatched, and otherwise drive the enemy off. */
function taskFor(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const { scenario, position } = s;
  const raid = raidFor(s, side, units);
  if (raid !== undefined) return assault(raid);

  const key = keyPoint(s);
  const here = whereabouts(s, units[0]);
  const post = key === undefined ? here : scenario.objectives[key].hex;
  if (key !== undefined && position.control[key] !== side) return assault(post);

  const foes = enemyTroops(s, side);
  const outmatched =
    totalOf(s, standingUnits(s, side), powerOf) < WEIGHTS.upperHand * totalOf(s, foes, powerOf);
  if (foes.length === 0 || (outmatched && key !== undefined)) return defend(s, side, units, post, foes);
  return press(s, here, post, foes);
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
  const temper = temperOf(s, side);
  return { ...task, caution: task.caution * temper, wariness: task.wariness * temper };
}
