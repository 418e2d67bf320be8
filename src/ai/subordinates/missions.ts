// Turns a mission that a player gave into the `Mission` that the scripts and the search follow.
import { enemyOf, type Goal, type Hex, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { hasEnemyWithin, inGoodOrder, isHeldBy, type Situation } from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops, whereabouts } from '../judgement/forces.ts';
import type { Mission, Stance } from '../judgement/mission.ts';
import { acrossOf, axisOf, depthOf, type Axis } from '../plan/axis.ts';
import { centreOfMass } from '../plan/brigades.ts';
import { isPassable } from '../plan/line.ts';
import type { GivenMission, MissionKind } from './delegation.ts';
import { spreadOf } from './reports.ts';

/**
 * These pulls are stronger than a plan's: a plan gives way to a good attack elsewhere, and a player's mission must
 * not.
 */
const STANCES: Record<MissionKind, Stance> = {
  march: { pull: 0.8, caution: 0.2 },
  hold: { pull: 0.3, caution: 0.5 },
  attack: { pull: 0.2, caution: 0.03 },
  screen: { pull: 0.5, caution: 1 },
  fallBack: { pull: 1.2, caution: 1 },
};
/** A screen stands this far from the enemy, and at most as far before its hex. */
const SCREEN_GAP = 3;
/** An attack may work round its hex at this distance. */
const ELBOW_ROOM = 2;
/** In movement points: what a retreat pays to pass within two hexes of the enemy. */
const WIDE_BERTH = 1;

interface MissionArea {
  readonly s: Situation;
  readonly side: Side;
  readonly hex: Hex;
  readonly spread: number;
  readonly foes: readonly Unit[];
}

/** The axis from the mission's hex toward the enemy, the nearest counting most. */
function frontAt({ s, side, hex, foes }: MissionArea): Axis {
  const { grid } = s.battle;
  const parts = foes.map((foe) => {
    const there = s.position.hex[foe];
    return { hex: there, weight: 1e4 / (1 + grid.distance(hex, there)) ** 3 };
  });
  return axisOf(s.battle, hex, enemyOf(side), parts.length > 0 ? centreOfMass(s, parts) : grid.centre(hex));
}

/** The hex itself, and those about it at a cost in movement points. */
function postsAbout({ s, hex }: MissionArea, radius: number, costOf: (post: Hex) => number): Goal[] {
  const about = s.battle.grid.within(hex, radius).filter((post) => post !== hex && isPassable(s, post));
  return [{ hex, cost: 0 }, ...about.map((post) => ({ hex: post, cost: costOf(post) }))];
}

/** Posts in a line through the hex, across the enemy's way to it. */
function lineThrough(area: MissionArea): Goal[] {
  const { grid } = area.s.battle;
  const axis = frontAt(area);
  return postsAbout(
    area,
    area.spread,
    (post) => 0.15 * grid.distance(post, area.hex) + 0.5 * Math.abs(depthOf(grid, axis, post)),
  );
}

/** A wider line between the hex and the enemy, which gives ground as he comes on, past the hex if need be. */
function screenBefore(area: MissionArea): Goal[] {
  const { s, side, hex, foes, spread } = area;
  const { grid } = s.battle;
  const axis = frontAt(area);
  const depth = Math.min(SCREEN_GAP, distanceToNearest(s, hex, foes) - SCREEN_GAP);
  const posts = [hex, ...grid.within(hex, SCREEN_GAP + spread)]
    .filter((post) => isPassable(s, post) && !hasEnemyWithin(s, post, side, 1))
    .map((post) => ({
      hex: post,
      cost:
        0.7 * Math.abs(depthOf(grid, axis, post) - depth) +
        0.7 * Math.max(0, Math.abs(acrossOf(grid, axis, post)) - spread - 0.5),
    }));
  const least = best(posts, ({ cost }) => -cost)?.cost ?? 0;
  return posts.length > 0 ? posts.map((post) => ({ ...post, cost: post.cost - least })) : [{ hex, cost: 0 }];
}

/** A hex to hold that has fallen within the activation is attacked. */
function kindNow(s: Situation, side: Side, { kind, hex }: GivenMission): MissionKind {
  return kind === 'hold' && isHeldBy(s.position, hex, enemyOf(side)) ? 'attack' : kind;
}

export function missionFrom(s: Situation, side: Side, formation: Marker, given: GivenMission): Mission {
  const { grid } = s.battle;
  const { hex } = given;
  const kind = kindNow(s, side, given);
  const area = { s, side, hex, spread: spreadOf(s, formation), foes: enemyTroops(s, side) };
  const keepsWithin = (radius: number, unit: Unit, to: Hex): boolean =>
    grid.distance(to, hex) <= Math.max(radius, grid.distance(whereabouts(s, unit), hex));
  const keepsClear = (unit: Unit, to: Hex): boolean =>
    to === s.position.hex[unit] || to === hex || !hasEnemyWithin(s, to, side, 1);
  const allowsCharge = (unit: Unit, target: Hex): boolean => allowsAttack(s, unit, target, given);
  const base = { ...STANCES[kind], goal: hex, garrison: hex, allowsCharge };
  switch (kind) {
    case 'attack':
      return {
        ...base,
        posts: postsAbout(area, 1, () => 0.5),
        allows: (unit, to) =>
          keepsWithin(ELBOW_ROOM, unit, to) || !inGoodOrder(s, unit) || keepsClear(unit, to),
      };
    case 'hold':
      return {
        ...base,
        posts: lineThrough(area),
        allows: (unit, to) =>
          grid.distance(to, hex) <= area.spread ||
          (keepsClear(unit, to) && (keepsWithin(area.spread + 1, unit, to) || !inGoodOrder(s, unit))),
      };
    case 'screen':
      return {
        ...base,
        garrison: undefined,
        posts: screenBefore(area),
        allows: keepsClear,
        shunsFight: true,
      };
    default:
      return {
        ...base,
        posts: postsAbout(area, area.spread, (post) => 0.25 * grid.distance(post, hex)),
        allows: keepsClear,
        shunsFight: true,
        toll: kind === 'fallBack' ? (way) => (hasEnemyWithin(s, way, side, 2) ? WIDE_BERTH : 0) : undefined,
      };
  }
}

/**
 * An attack fights whoever is in its way. A formation that holds attacks only enemies next to its hex, and never with
 * the garrison. Other missions never attack.
 */
export function allowsAttack(s: Situation, unit: Unit, target: Hex, given: GivenMission): boolean {
  const kind = kindNow(s, s.battle.units[unit].side, given);
  if (kind !== 'hold') return kind === 'attack';
  return s.position.hex[unit] !== given.hex && s.battle.grid.distance(target, given.hex) <= 1;
}

/** Whether the mission is to take this very hex. */
export function demandsAttack(s: Situation, side: Side, target: Hex, given: GivenMission): boolean {
  return kindNow(s, side, given) === 'attack' && target === given.hex;
}

/** Whether a unit is still too far from the mission's hex to be at its post. */
export function isOnItsWay(s: Situation, unit: Unit, given: GivenMission): boolean {
  const reach = spreadOf(s, s.battle.units[unit].formation) + (given.kind === 'screen' ? SCREEN_GAP : 0);
  return s.battle.grid.distance(whereabouts(s, unit), given.hex) > reach;
}
