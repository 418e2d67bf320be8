import { enemyOf, POINT, type Hex, type Side, type Unit, type Walk } from '../../battle/index.ts';
import { dangerMask, frontZoneMask, heldMask, inEnemyFrontZone, isHeld, unitsIn } from '../core/cells.ts';
import { change } from '../core/changes.ts';
import { boundsOf } from '../core/counters.ts';
import type { Elimination } from '../core/events.ts';
import { lowest } from '../core/lists.ts';
import { ROUTED, type Game, type Situation } from '../core/state.ts';
import { fullMovement, reducedMovement } from '../movement/allowance.ts';
import { breakSquare, relocate } from '../movement/arrive.ts';
import { searchFrom } from '../movement/search.ts';
import { isLegalStack } from '../movement/stacking.ts';
import { hexesAttacked } from '../shock/duty.ts';

export function eliminate(game: Game, unit: Unit, cause: Elimination): void {
  breakSquare(game, unit);
  change(game, { type: 'eliminated', unit, hex: game.position.hex[unit], cause });
}

function distanceToEnemy({ battle, position }: Situation, hex: Hex, side: Side): number {
  let nearest = Infinity;
  for (let unit = 0; unit < position.hex.length; unit++) {
    const at = position.hex[unit];
    if (at >= 0 && battle.units[unit].side !== side)
      nearest = Math.min(nearest, battle.grid.distance(hex, at));
  }
  return nearest;
}

/** 10.4: the hex, of those within reach, on which a run ends. */
function refuge(s: Situation, unit: Unit, reach: readonly Hex[]): Hex | undefined {
  const { position, play } = s;
  const { side, arm } = s.battle.units[unit];
  const shocked = play.attack?.from.length ? hexesAttacked(play.attack) : [];
  const others = (hex: Hex): Unit[] => unitsIn(position, hex).filter((other) => other !== unit);
  const safe = reach.filter((hex) => !shocked.includes(hex) && !inEnemyFrontZone(position, hex, side));
  const empty = safe.filter((hex) => !isHeld(position, hex) || others(hex).length === 0);
  const open = empty.length > 0 ? empty : safe.filter((hex) => isLegalStack(s, [unit, ...others(hex)]));
  const toEdge = boundsOf(s, side).costsToEdge(arm);
  const homeward = lowest(open, (hex) => toEdge[hex]);
  const farthest = lowest(homeward, (hex) => -distanceToEnemy(s, hex, side));
  return lowest(farthest, (hex) => hex)[0];
}

function runWith(game: Game, unit: Unit, budget: number): void {
  const { battle, position } = game;
  const { pathfinder, grid, ground, charts } = battle;
  const { side, arm } = battle.units[unit];
  const from = position.hex[unit];
  const { edgeRow, banned } = boundsOf(game, side);
  // The fields are in the same order as in every other `Walk`: one object shape keeps the pathfinder fast in V8.
  const walk: Walk = {
    costs: ground.runCost[arm],
    budget,
    banned,
    cells: position.cells,
    blocked: battle.rules.runThroughZones ? heldMask(enemyOf(side)) : dangerMask(side),
    shunned: frontZoneMask(enemyOf(side)),
    stops: 0,
    friends: heldMask(side),
    throughFriends: 0,
  };
  searchFrom(game, from, walk);
  const reach = pathfinder.hexes();
  reach.push(from);

  const toSpare = budget - charts.results.runOffMap * POINT;
  if (reach.some((hex) => grid.r[hex] === edgeRow && pathfinder.costTo(hex) <= toSpare)) {
    return eliminate(game, unit, 'fled');
  }
  const to = refuge(game, unit, reach);
  if (to === undefined) return eliminate(game, unit, 'noRun');
  const [host = unit] = unitsIn(position, to);
  if (to !== from) relocate(game, 'run', [unit], pathfinder.pathTo(to), position.facing[host]);
}

/** 10.4: runs a routed unit with reduced movement. It runs at most once for a shock's result (8.3). */
export function run(game: Game, unit: Unit): void {
  const { attack } = game.play;
  if (attack?.from.length) {
    if (attack.ran.includes(unit)) return;
    game.play.attack = { ...attack, ran: [...attack.ran, unit] };
  }
  runWith(game, unit, reducedMovement(game, unit));
}

/** 1.E.1: a side's routed units run with their full movement. */
export function runRouted(game: Game, side: Side): void {
  game.battle.units.forEach((info, unit) => {
    if (info.side === side && game.position.step[unit] === ROUTED)
      runWith(game, unit, fullMovement(game, unit));
  });
}
