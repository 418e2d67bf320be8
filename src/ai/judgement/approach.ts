import { costField, enemyOf, POINT, type Arm, type Hex, type Side } from '../../battle/index.ts';
import { limitsOf, type Situation } from '../../rules/index.ts';
import { WEIGHTS } from '../weights.ts';
import type { Mission } from './mission.ts';

/**
 * The ways to a mission's posts. A hex held by another formation is dear to pass, so a fresh brigade flows round
 * those before it to an open flank instead of queueing behind them.
 */
export class Approach {
  private readonly s: Situation;
  private readonly side: Side;
  private readonly mission: Mission;
  private readonly tolls: Float32Array;
  private readonly fields: (Float32Array | undefined)[] = [];

  constructor(s: Situation, side: Side, mission: Mission) {
    const { battle, position, play } = s;
    this.s = s;
    this.side = side;
    this.mission = mission;
    this.tolls = new Float32Array(battle.grid.size);
    position.hex.forEach((hex, unit) => {
      if (hex < 0 || play.activation!.units.includes(unit)) return;
      const hostile = battle.units[unit].side === enemyOf(side);
      this.tolls[hex] = POINT * (hostile ? WEIGHTS.foesInTheWay : WEIGHTS.friendsInTheWay);
    });
  }

  /** In movement points. */
  costFrom(hex: Hex, arm: Arm): number {
    const { grid } = this.s.battle;
    const field = (this.fields[arm] ??= this.fieldOf(arm));
    // A goal out of this arm's reach still draws it, as the crow flies.
    return Math.min(field[hex] / POINT, 3 * grid.distance(hex, this.mission.goal) + 15);
  }

  private fieldOf(arm: Arm): Float32Array {
    const { grid, ground } = this.s.battle;
    const goals = this.mission.posts.map(({ hex, cost }) => ({ hex, cost: cost * POINT }));
    return costField(grid, ground.stepCost[arm], limitsOf(this.s, this.side).banned, goals, this.tolls);
  }
}
