import {
  BARRED,
  COMMANDER,
  enemyOf,
  mayWalkInto,
  NO_HEX,
  POINT,
  type Hex,
  type Side,
  type Walk,
} from '../../battle/index.ts';
import { frontZoneMask, heldMask } from '../core/cells.ts';
import { change } from '../core/changes.ts';
import { isUnrouted, boundsOf } from '../core/counters.ts';
import { lowest } from '../core/lists.ts';
import { GONE, WAITING, type Game, type Situation } from '../core/state.ts';
import { entryHexes } from '../movement/entry.ts';

/** 2.5: runs the pathfinder for a commander, who pays only terrain and road costs, and never has to stop. */
function searchCommander(s: Situation, side: Side, goal: Hex = NO_HEX): void {
  const { ground, pathfinder } = s.battle;
  const from = s.position.commander[side];
  const walk: Walk = {
    costs: ground.stepCost[COMMANDER],
    budget: s.battle.commanders[side]!.movement * POINT,
    banned: boundsOf(s, side).banned,
    cells: s.position.cells,
    blocked: heldMask(enemyOf(side)),
    shunned: frontZoneMask(enemyOf(side)),
    stops: 0,
    friends: heldMask(side),
    throughFriends: 0,
  };
  if (from === WAITING) {
    pathfinder.begin(NO_HEX);
    for (const hex of entryHexes(s, side, COMMANDER, s.scenario.commanderArrivals[side].hex)) {
      const cost = ground.entryCost[COMMANDER][hex];
      if (cost <= walk.budget) pathfinder.seed(hex, cost);
    }
  } else {
    pathfinder.begin(from);
    for (let step = from * 6; step < from * 6 + 6; step++) {
      const hex = s.battle.grid.neighbours[step];
      if (walk.costs[step] <= walk.budget && mayWalkInto(walk, hex)) pathfinder.seed(hex, walk.costs[step]);
    }
  }
  pathfinder.spread(walk, goal);
}

function mayMove({ scenario, position }: Situation, side: Side): boolean {
  const from = position.commander[side];
  return from === WAITING ? scenario.commanderArrivals[side].turn <= position.turn : from !== GONE;
}

/** Where a side's commander may go in step E.2, his own hex aside. */
export function commanderDestinations(s: Situation, side: Side): Hex[] {
  if (!mayMove(s, side)) return [];
  searchCommander(s, side);
  return s.battle.pathfinder.hexes();
}

/** Whether `commanderDestinations` would give this hex. */
export function commanderCanReach(s: Situation, side: Side, to: Hex): boolean {
  if (!mayMove(s, side) || to === s.position.commander[side]) return false;
  searchCommander(s, side, to);
  return s.battle.pathfinder.costTo(to) < BARRED;
}

export function moveCommander(game: Game, side: Side, to: Hex): void {
  const how = game.position.commander[side] === WAITING ? 'enter' : 'move';
  searchCommander(game, side, to);
  change(game, { type: 'commander', side, how, path: game.battle.pathfinder.pathTo(to) });
}

/** 2.5: a commander in whose hex an enemy ends is put on the nearest unrouted friend, or leaves the game. */
export function displaceCommander(game: Game, side: Side): void {
  const { battle, position } = game;
  const from = position.commander[side];
  const refuges = position.hex.filter(
    (_, unit) => battle.units[unit].side === side && isUnrouted(game, unit),
  );
  const nearest = lowest(refuges, (hex) => battle.grid.distance(from, hex));
  change(game, {
    type: 'commander',
    side,
    how: 'displaced',
    path: nearest.length > 0 ? [Math.min(...nearest)] : [],
  });
}
