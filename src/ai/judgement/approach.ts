import {
  CAVALRY,
  costField,
  GUNS,
  POINT,
  type Hex,
  type Marker,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import { inGoodOrder, boundsOf, type Situation } from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import type { Doctrine, Mission } from './mission.ts';
import { turnsLeft } from './worth.ts';

/** The share of its mission's pull that a unit feels. */
function pullShareOf(s: Situation, unit: Unit): number {
  const { arm } = s.battle.units[unit];
  return (
    (arm === CAVALRY ? WEIGHTS.cavalryPull : arm === GUNS ? WEIGHTS.gunsPull : 1) *
    (inGoodOrder(s, unit) ? 1 : WEIGHTS.disorderedPull) *
    (turnsLeft(s) === 0 ? WEIGHTS.lastTurnPull : 1)
  );
}

/**
 * The missions of an activation's units, and the ways to their posts. A hex held by another formation is dear to pass,
 * so a fresh brigade flows round those before it to an open flank instead of queueing behind them.
 */
export class Approach {
  private readonly s: Situation;
  private readonly side: Side;
  private readonly doctrine: Doctrine;
  private readonly missions: (Mission | undefined)[] = [];
  private readonly tolls: (Float32Array | undefined)[] = [];
  /** By formation, then arm. */
  private readonly fields: (Float32Array | undefined)[] = [];

  /** `s` must not change afterwards, since costs are cached. */
  constructor(s: Situation, side: Side, doctrine: Doctrine) {
    this.s = s;
    this.side = side;
    this.doctrine = doctrine;
  }

  missionOf(unit: Unit): Mission {
    const { formation } = this.s.battle.units[unit];
    return (this.missions[formation] ??= this.doctrine(this.s, this.side, formation));
  }

  /** Whether a unit's mission lets it end its move in a hex, to charge another if one is given. */
  allows(unit: Unit, to: Hex, charged?: Hex): boolean {
    const { allows, allowsCharge } = this.missionOf(unit);
    return (allows?.(unit, to) ?? true) && (charged === undefined || (allowsCharge?.(unit, charged) ?? true));
  }

  /** In victory points, 0 at best: what it is worth to the mission that a unit be in this hex. */
  progress(unit: Unit, hex: Hex): number {
    const { grid, units } = this.s.battle;
    const { formation, arm } = units[unit];
    const { goal, pull } = this.missionOf(unit);
    if (pull === 0) return 0;
    const field = (this.fields[formation * 3 + arm] ??= this.fieldOf(unit));
    // A goal that this arm cannot reach still attracts it, by straight distance.
    const cost = Math.min(field[hex] / POINT, 5 * grid.distance(hex, goal) + 15);
    return -pull * pullShareOf(this.s, unit) * cost;
  }

  /** By hex: the cost of the cheapest way to one of the mission's posts. */
  private fieldOf(unit: Unit): Float32Array {
    const { grid, ground, units } = this.s.battle;
    const { formation, arm } = units[unit];
    const mission = this.missionOf(unit);
    const goals = mission.posts.map(({ hex, cost }) => ({ hex, cost: cost * POINT }));
    const tolls = (this.tolls[formation] ??= this.tollsOf(formation, mission));
    return costField(grid, ground.stepCost[arm], boundsOf(this.s, this.side).banned, goals, tolls);
  }

  private tollsOf(formation: Marker, { toll }: Mission): Float32Array {
    const { battle, position, play } = this.s;
    const tolls = new Float32Array(battle.grid.size);
    position.hex.forEach((hex, unit) => {
      const { side, formation: its } = battle.units[unit];
      if (hex < 0 || its === formation || play.activation!.units.includes(unit)) return;
      tolls[hex] = POINT * (side === this.side ? WEIGHTS.friendsInTheWay : WEIGHTS.foesInTheWay);
    });
    for (let hex = 0; toll && hex < tolls.length; hex++) tolls[hex] += POINT * toll(hex);
    return tolls;
  }
}
