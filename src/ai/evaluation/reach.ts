import { BARRED, CAVALRY, enemyOf, POINT, type Hex, type Unit } from '../../battle/index.ts';
import {
  heldMask,
  isUnrouted,
  boundsOf,
  ratingsOf,
  whyUnfit,
  zoneMask,
  type Situation,
} from '../../rules/index.ts';
import type { Body } from './bodies.ts';
import type { Influence } from './influence.ts';

/** The most movement that is searched, in half points. */
const MOST_BUDGET = 12 * POINT;

/** A unit's movement, in half points. Cavalry that must charge threatens nothing beyond a charge. */
function budgetOf(s: Situation, unit: Unit): number {
  const { units, rules, charts } = s.battle;
  const budget = Math.min(MOST_BUDGET, ratingsOf(s, unit).movement * POINT);
  const isBound = units[unit].arm === CAVALRY && rules.cavalryMustCharge;
  return isBound ? Math.min(budget, (charts.charge.maxDistance + 1) * POINT) : budget;
}

/** In hexes: how far off an enemy can be and still affect where this unit could go. */
export function spanOf(s: Situation, unit: Unit): number {
  return Math.max(1, Math.floor(budgetOf(s, unit) / s.battle.ground.leastCost[s.battle.units[unit].arm])) + 1;
}

/**
 * Finds where each of a body's units could move to, in one Dijkstra search over a bucket queue: units that reach a
 * hex with the same points left travel on as one bit set. It ignores the cost of passing friends, who may have moved
 * by then.
 */
export class ReachFinder {
  /** By points left: the first slot of that bucket's linked list. Slot 0 ends a list. */
  private readonly queues = new Int32Array(MOST_BUDGET + 1);
  private readonly hexes: Int32Array;
  private readonly sets: Int32Array;
  private readonly lefts: Int32Array;
  private readonly nexts: Int32Array;
  /** By hex: its latest slot, if that slot still names it. */
  private readonly latest: Int32Array;
  private slots = 0;

  constructor({ battle: { grid } }: Situation) {
    // A search uses a few slots a hex. Past this many, `queue` drops the rest.
    const most = Math.min(grid.size * 6 * MOST_BUDGET, 2 ** 16);
    [this.hexes, this.sets, this.lefts, this.nexts] = [0, 1, 2, 3].map(() => new Int32Array(most));
    this.latest = new Int32Array(grid.size);
  }

  /**
   * Fills in the body's `reach`. Given `influence`, it prunes hexes from which no enemy unit or objective can be
   * reached.
   */
  findReach(s: Situation, body: Body, influence: Influence | null = null): void {
    const { reach, reached, side } = body;
    const { cells } = s.position;
    const { neighbours } = s.battle.grid;
    const costs = s.battle.ground.stepCost[body.arm];
    const leastCost = s.battle.ground.leastCost[body.arm];
    const enemy = enemyOf(side);
    const { banned } = boundsOf(s, side);
    const blocked = heldMask(enemy);
    const stops = zoneMask(enemy);
    for (let index = 0; index < reached.length; index++) reach[reached[index]] = 0;
    reached.length = 0;
    this.slots = 0;

    const { queues, hexes, sets, nexts } = this;
    for (let left = this.setOff(s, body, blocked, stops, banned); left >= 0; left--) {
      const span = ((left / leastCost) | 0) + 1;
      for (let slot = queues[left]; slot !== 0; slot = nexts[slot]) {
        const hex = hexes[slot];
        const fresh = sets[slot] & ~reach[hex];
        if (fresh === 0 || (influence !== null && !influence.mayBeWithin(enemy, hex, span))) continue;
        if (reach[hex] === 0) reached.push(hex);
        reach[hex] |= fresh;
        if (left === 0 || (cells[hex] & stops) !== 0) continue;
        for (let step = hex * 6, last = step + 6; step < last; step++) {
          const after = left - costs[step];
          if (after < 0) continue;
          const next = neighbours[step];
          if ((fresh & ~reach[next]) !== 0 && (cells[next] & blocked) === 0 && banned[next] === 0)
            this.queue(next, fresh, after);
        }
      }
      queues[left] = 0;
    }
  }

  /** Queues each unit's first steps, as in 4.1.1 and 6. Returns the largest movement among them. */
  private setOff(s: Situation, body: Body, blocked: number, stops: number, banned: Uint8Array): number {
    const { battle, position } = s;
    const { units, reach, reached, arm } = body;
    const costs = battle.ground.stepCost[arm];
    let most = 0;
    body.fit = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      if (!isUnrouted(s, unit)) continue;
      const from = position.hex[unit];
      const budget = budgetOf(s, unit);
      const isEngaged = (position.cells[from] & stops) !== 0;
      const toll = isEngaged ? battle.charts.movement.leaveZone * POINT : 0;
      if (!whyUnfit(s, unit)) body.fit |= 1 << index;
      if (reach[from] === 0) reached.push(from);
      reach[from] |= 1 << index;
      most = Math.max(most, budget);
      for (let step = from * 6; step < from * 6 + 6; step++) {
        if (costs[step] >= BARRED) continue;
        const hex = battle.grid.neighbours[step];
        if ((position.cells[hex] & (isEngaged ? blocked | stops : blocked)) === 0 && banned[hex] === 0)
          this.queue(hex, 1 << index, Math.max(0, budget - costs[step] - toll));
      }
    }
    return most;
  }

  private queue(hex: Hex, set: number, left: number): void {
    const { hexes, lefts } = this;
    const known = this.latest[hex];
    if (known !== 0 && known <= this.slots && hexes[known] === hex && lefts[known] === left) {
      this.sets[known] |= set;
      return;
    }
    if (this.slots === hexes.length - 1) return;
    const slot = ++this.slots;
    hexes[slot] = hex;
    lefts[slot] = left;
    this.sets[slot] = set;
    this.nexts[slot] = this.queues[left];
    this.queues[left] = slot;
    this.latest[hex] = slot;
  }
}
