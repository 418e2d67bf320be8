import { enemyOf, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { inEnemyFrontZone, isHeld, isHeldBy, unitsIn } from '../core/cells.ts';
import { change } from '../core/changes.ts';
import { canEnter, isUnrouted, isTroops, boundsOf } from '../core/counters.ts';
import { neighboursOf } from '../core/facing.ts';
import { lowest } from '../core/lists.ts';
import type { Game, Situation } from '../core/state.ts';
import { relocate } from '../movement/arrive.ts';
import { whyNotStack } from '../movement/stacking.ts';
import { hexesAttacked, isAttacked } from '../shock/duty.ts';
import { eliminate } from './run.ts';
import { loseSteps, testCohesion } from './steps.ts';

/** The hexes entered by a recoil. */
export type RecoilPath = readonly Hex[];

/** The units of one hex that recoil together. */
class Party {
  readonly units: readonly Unit[];
  readonly from: Hex;
  readonly side: Side;
  /** The units that must be able to enter each hex: the troops, or the guns if there are no troops. */
  private readonly leaders: readonly Unit[];
  private readonly s: Situation;

  constructor(s: Situation, units: readonly Unit[]) {
    const troops = units.filter((unit) => isTroops(s, unit));
    this.s = s;
    this.units = units;
    this.from = s.position.hex[units[0]];
    this.side = s.battle.units[units[0]].side;
    this.leaders = troops.length > 0 ? troops : units;
  }

  /** Each way of taking a path one hex further. */
  extend(path: RecoilPath): RecoilPath[] {
    const { s, from, side } = this;
    const last = path.at(-1) ?? from;
    const paths: RecoilPath[] = [];
    const enemy = enemyOf(side);
    for (const hex of neighboursOf(s.battle, last)) {
      if (hex === from || isHeldBy(s.position, hex, enemy) || path.includes(hex)) continue;
      let isOpen = true;
      for (const unit of this.leaders) isOpen &&= canEnter(s, unit, last, hex);
      if (isOpen) paths.push(path.length === 0 ? [hex] : [...path, hex]);
    }
    return paths;
  }

  /** The units that get to the end of a path: guns that cannot follow are left behind. */
  arrivals(path: RecoilPath): readonly Unit[] {
    if (this.leaders.length === this.units.length) return this.units;
    return this.units.filter((unit) =>
      path.every((hex, i) => canEnter(this.s, unit, path[i - 1] ?? this.from, hex)),
    );
  }

  isInZone(hex: Hex): boolean {
    return inEnemyFrontZone(this.s.position, hex, this.side);
  }

  /** Whether the party is the beaten defence, and this is one of the hexes attacked. */
  private isLost(hex: Hex): boolean {
    const attack = this.s.play.attack!;
    return this.side !== attack.side && isAttacked(attack, hex);
  }

  /** A recoil may go on through friends, and through another attacked hex even if its defenders have left. */
  passes(hex: Hex): boolean {
    return isHeld(this.s.position, hex) || this.isLost(hex);
  }

  fits(path: RecoilPath): boolean {
    const { s } = this;
    const to = path.at(-1)!;
    if (this.isLost(to)) return false;
    // 6: guns enter an enemy front zone only where friendly troops stand.
    const alone = !isTroops(s, this.leaders[0]) && !unitsIn(s.position, to).some((unit) => isTroops(s, unit));
    if (alone && this.isInZone(to)) return false;
    return !isHeld(s.position, to) || !whyNotStack(s, this.arrivals(path), to);
  }
}

/** From these first steps, the shortest paths through friends to a hex where the party may stack. */
function nearestRoom(party: Party, first: RecoilPath[], most: number, avoidsZones: boolean): RecoilPath[] {
  let paths = first;
  for (let length = 1; paths.length > 0; length++) {
    const ends: RecoilPath[] = [];
    const onward: RecoilPath[] = [];
    for (const path of paths) {
      const to = path[length - 1];
      if (avoidsZones && party.isInZone(to)) continue;
      if (party.fits(path)) ends.push(path);
      else if (party.passes(to)) onward.push(path);
    }
    if (ends.length > 0 || length === most) return ends;
    paths = [];
    for (const path of onward) paths.push(...party.extend(path));
  }
  return [];
}

/** 10.3: the legal paths. Those that avoid enemy front zones are taken if there are any. */
function legalPaths(s: Situation, party: Party): RecoilPath[] {
  const { rules, charts } = s.battle;
  const { recoilDistance } = charts.results;
  const first = party.extend([]);
  const safe = nearestRoom(party, first, recoilDistance, true);
  const paths =
    safe.length > 0 ? safe : nearestRoom(party, first, rules.recoilThroughZones ? recoilDistance : 1, false);
  return rules.recoilKeepsGuns && party.units.length > 1
    ? lowest(paths, (path) => Number(party.arrivals(path).length < party.units.length))
    : paths;
}

/** Of the units that a result told to recoil, those that it has not routed since. */
export function stillRecoiling(s: Situation, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => isUnrouted(s, unit));
}

/** 10.3: the paths among which the owner chooses; none if the units are eliminated. */
export function recoilPaths(s: Situation, units: readonly Unit[]): RecoilPath[] {
  const { grid } = s.battle;
  const attack = s.play.attack!;
  const party = new Party(s, stillRecoiling(s, units));
  const paths = legalPaths(s, party);
  if (paths.length <= 1) return paths;
  const opponents = party.side === attack.side ? hexesAttacked(attack) : attack.from;
  const { edgeRow } = boundsOf(s, party.side);
  const farthest = lowest(
    paths,
    (path) => -opponents.reduce((least, hex) => Math.min(least, grid.distance(hex, path.at(-1)!)), Infinity),
  );
  return lowest(farthest, (path) => Math.abs(grid.r[path.at(-1)!] - edgeRow));
}

export function recoil(game: Game, units: readonly Unit[], path: RecoilPath): void {
  const { position } = game;
  const party = new Party(game, stillRecoiling(game, units));
  const { from, side } = party;
  const arrivals = party.arrivals(path);
  const passed = path.slice(0, -1).flatMap((hex) => unitsIn(position, hex));
  // 3: a unit that recoils into a stack takes that stack's facing.
  const [host = arrivals[0]] = unitsIn(position, path.at(-1)!);

  for (const unit of party.units) if (!arrivals.includes(unit)) eliminate(game, unit, 'abandoned');
  relocate(game, 'recoil', arrivals, path, position.facing[host]);
  if (position.commander[side] === from && !isHeld(position, from)) {
    change(game, { type: 'commander', side, how: 'recoil', path });
  }
  if (path.some((hex) => party.isInZone(hex))) loseSteps(game, arrivals);
  testCohesion(game, passed, 'passedThrough');
}
