import {
  BARRED,
  enemyOf,
  mayWalkInto,
  NO_HEX,
  POINT,
  type Hex,
  type Unit,
  type Walk,
} from '../../battle/index.ts';
import { heldMask, zoneMask } from '../core/cells.ts';
import { boundsOf } from '../core/counters.ts';
import { countOf } from '../core/lists.ts';
import { WAITING, type Situation } from '../core/state.ts';
import { entryHexes } from './entry.ts';

/** How a unit travels in its own move (4.2, 6). A forced march passes more `banned` and `blocked` hexes. */
export function walkOf(s: Situation, unit: Unit, budget: number, banned?: Uint8Array, blocked = 0): Walk {
  const { units, ground, charts } = s.battle;
  const { side, arm } = units[unit];
  const enemy = enemyOf(side);
  return {
    costs: ground.stepCost[arm],
    budget,
    banned: banned ?? boundsOf(s, side).banned,
    cells: s.position.cells,
    blocked: blocked | heldMask(enemy),
    shunned: 0,
    stops: zoneMask(enemy),
    friends: heldMask(side),
    throughFriends: charts.movement.throughFriends * POINT,
  };
}

/** Runs the battle's pathfinder from a hex. One hex is always within reach, whatever its cost (4.1.1, 10.4). */
export function searchFrom(s: Situation, from: Hex, walk: Walk, goal: Hex = NO_HEX): void {
  const { pathfinder, grid, charts } = s.battle;
  // 6: leaving an enemy zone costs more, and the first hex must be outside every such zone.
  const engaged = (walk.cells[from] & walk.stops) !== 0;
  const toll = engaged ? charts.movement.leaveZone * POINT : 0;
  pathfinder.begin(from);
  for (let step = from * 6; step < from * 6 + 6; step++) {
    const hex = grid.neighbours[step];
    if (walk.costs[step] >= BARRED || !mayWalkInto(walk, hex)) continue;
    if (engaged && (walk.cells[hex] & walk.stops) !== 0) continue;
    pathfinder.seed(hex, Math.min(walk.budget, walk.costs[step] + toll));
  }
  pathfinder.spread(walk, goal);
}

/** Runs the battle's pathfinder for a unit's move, from its hex or from off the map. */
export function searchMove(s: Situation, unit: Unit, walk: Walk, goal: Hex = NO_HEX): void {
  const from = s.position.hex[unit];
  if (from !== WAITING) return searchFrom(s, from, walk, goal);
  const { pathfinder, ground, units } = s.battle;
  const { side, arm } = units[unit];
  const entries = s.play.activation?.entries ?? [];
  pathfinder.begin(NO_HEX);
  for (const hex of entryHexes(s, side, arm, s.scenario.arrivals[unit].hex)) {
    // 5.2: the entry hex costs once more for each unit or stack that came on there before.
    const cost = ground.entryCost[arm][hex] * (1 + countOf(entries, hex));
    if (cost <= walk.budget && mayWalkInto(walk, hex)) pathfinder.seed(hex, cost);
  }
  pathfinder.spread(walk, goal);
}
