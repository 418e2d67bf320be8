import assert from 'node:assert/strict';
import { BARRED, GUNS, INFANTRY, SIDES, type Unit } from '../../src/battle/index.ts';
import {
  copyPosition,
  ELIMINATED,
  foldEvent,
  GONE,
  GOOD_ORDER,
  boundsOf,
  ROUTED,
  unitsIn,
  WAITING,
  type Game,
  type GameEvent,
  type Position,
} from '../../src/rules/index.ts';

/** 5.1.1, written afresh from the rulebook so that it checks the engine's own. */
function mayShareHex({ battle }: Game, position: Position, units: Unit[]) {
  const most = battle.charts.stacking;
  if (units.some((unit) => position.step[unit] === ROUTED)) {
    return units.length <= most.routed && units.every((unit) => position.step[unit] === ROUTED);
  }
  const troops = units.map((unit) => battle.units[unit]).filter(({ arm }) => arm !== GUNS);
  const batteries = units.length - troops.length;
  if (batteries > (troops.length === 0 ? most.batteries : most.batteriesWithTroops)) return false;
  if (troops.length < 2) return true;
  const [a] = troops;
  const mixes = a.arm === INFANTRY && most.mixedNationalities.includes(a.nationality);
  return (
    troops.length <= most.troops &&
    troops.reduce((sum, { goodOrder }) => sum + goodOrder.strength, 0) <= most.strength &&
    troops.every(
      (b) => a.arm === b.arm && (a.formation === b.formation || (mixes && a.nationality === b.nationality)),
    )
  );
}

/** Follows a game by its events alone, checking every move on the way. */
export class Witness {
  readonly position: Position;

  constructor(game: Game) {
    this.position = copyPosition(game.position);
  }

  see(game: Game, event: GameEvent) {
    const { battle, scenario } = game;
    const { position } = this;
    if (event.type !== 'moved') return foldEvent(battle, scenario, position, event);

    const { side } = battle.units[event.units[0]];
    const to = event.path.at(-1)!;
    const hosts = unitsIn(position, to);
    event.path.forEach((hex, i) => {
      const from = event.path[i - 1] ?? event.from;
      assert(
        unitsIn(position, hex).every((unit) => battle.units[unit].side === side),
        'a move entered an enemy hex',
      );
      assert(!boundsOf({ ...game, position }, side).banned[hex], 'a move entered a banned hex');
      if (from === null) return;
      const direction = battle.grid.direction(from, hex);
      assert(direction >= 0, 'a path skipped a hex');
      for (const unit of event.units) {
        assert(
          battle.ground.stepCost[battle.units[unit].arm][from * 6 + direction] < BARRED,
          'a move crossed barred terrain',
        );
      }
    });
    for (const unit of event.units) assert.equal(position.hex[unit], event.from ?? WAITING);
    foldEvent(battle, scenario, position, event);
    // 10.3: units that recoil together may always stack in an empty hex.
    if (event.how === 'recoil' && hosts.length === 0) return;
    assert(mayShareHex(game, position, unitsIn(position, to)), `${battle.grid.name(to)} is overstacked`);
  }
}

/** Every counter is in exactly one place, and each stack is one side's, with one facing. */
export function checkCounters({ battle, position }: Game) {
  const { hex, step, facing, square } = position;
  let stacked = 0;
  let placed = 0;
  for (let unit = 0; unit < battle.units.length; unit++) {
    assert((step[unit] === ELIMINATED) === (hex[unit] === GONE), 'only eliminated units are gone');
    if (hex[unit] < 0) continue;
    placed++;
    const stack = unitsIn(position, hex[unit]);
    if (stack[0] !== unit) continue;
    stacked += stack.length;
    const squared = stack.some((other) => square[other]);
    for (const other of stack) {
      const { side, arm } = battle.units[other];
      assert(
        hex[other] === hex[unit] && side === battle.units[unit].side && facing[other] === facing[unit],
        'a stack is mixed',
      );
      assert(!squared || arm === GUNS || (square[other] && step[other] === GOOD_ORDER), 'a square is broken');
    }
  }
  assert.equal(stacked, placed, 'a counter is lost or doubled');
  for (const side of SIDES) {
    const post = position.commander[side];
    assert(
      post < 0 || unitsIn(position, post).every((unit) => battle.units[unit].side === side),
      'a commander stands with the enemy',
    );
  }
}
