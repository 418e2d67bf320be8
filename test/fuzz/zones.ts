import assert from 'node:assert/strict';
import {
  BARRED,
  enemyOf,
  GUNS,
  NO_HEX,
  SIDES,
  type Hex,
  type Side,
  type Unit,
} from '../../src/battle/index.ts';
import {
  GOOD_ORDER,
  inEnemyFrontZone,
  inEnemyZone,
  ROUTED,
  unitsIn,
  type Situation,
} from '../../src/rules/index.ts';

// Sections 3 and 6, written afresh from the rulebook so that they check the engine's own.

export type Board = Pick<Situation, 'battle' | 'position'>;

export function isAllRound({ battle, position }: Board, hex: Hex): boolean {
  return battle.ground.effects[hex].allRound || unitsIn(position, hex).some((unit) => position.square[unit]);
}

/** Whether a neighbour is in a unit's front. */
export function faces(board: Board, unit: Unit, other: Hex): boolean {
  const { hex, step, facing } = board.position;
  const direction = hex[unit] < 0 ? -1 : board.battle.grid.direction(hex[unit], other);
  if (direction < 0 || step[unit] >= ROUTED) return false;
  return isAllRound(board, hex[unit]) || direction === facing[unit] || (direction + 1) % 6 === facing[unit];
}

/** Whether terrain lets a unit into a neighbouring hex. */
export function couldStepInto({ battle, position }: Board, unit: Unit, other: Hex): boolean {
  const from = position.hex[unit];
  return (
    battle.ground.stepCost[battle.units[unit].arm][from * 6 + battle.grid.direction(from, other)] < BARRED
  );
}

function controls(board: Board, unit: Unit, other: Hex): boolean {
  const { battle, position } = board;
  const { goodOrderZones, sixHexZones } = battle.rules;
  if (battle.units[unit].arm === GUNS || position.step[unit] >= ROUTED) return false;
  if (goodOrderZones && (position.step[unit] !== GOOD_ORDER || position.square[unit])) return false;
  if (battle.ground.effects[other].allRound || !couldStepInto(board, unit, other)) return false;
  return sixHexZones || faces(board, unit, other);
}

/** The units of a side whose zones reach a hex. */
export function controllers(board: Board, hex: Hex, side: Side): Unit[] {
  const { battle, position } = board;
  return battle.grid
    .within(hex, 1)
    .flatMap((near) => unitsIn(position, near))
    .filter((unit) => battle.units[unit].side === side && controls(board, unit, hex));
}

export function isInZone(board: Board, hex: Hex, side: Side): boolean {
  return controllers(board, hex, enemyOf(side)).length > 0;
}

export function isInFrontZone(board: Board, hex: Hex, side: Side): boolean {
  return controllers(board, hex, enemyOf(side)).some((unit) => faces(board, unit, hex));
}

/** The engine keeps its zones up to date move by move. They must be those worked out from nothing. */
export function checkZones(board: Board): void {
  const { battle, position } = board;
  const { grid } = battle;
  // By hex, two bits a side: a zone, and a front zone.
  const zones = new Uint8Array(grid.size);
  position.hex.forEach((hex, unit) => {
    for (let direction = 0; hex >= 0 && direction < 6; direction++) {
      const other = grid.neighbours[hex * 6 + direction];
      if (other === NO_HEX || !controls(board, unit, other)) continue;
      zones[other] |= (faces(board, unit, other) ? 3 : 1) << (2 * battle.units[unit].side);
    }
  });
  for (let hex = 0; hex < grid.size; hex++) {
    if (zones[hex] === 0 && position.cells[hex] === 0) continue;
    for (const side of SIDES) {
      const kept =
        Number(inEnemyZone(position, hex, side)) + 2 * Number(inEnemyFrontZone(position, hex, side));
      if (kept !== ((zones[hex] >> (2 * enemyOf(side))) & 3)) assert.fail(`wrong zones in ${grid.name(hex)}`);
    }
  }
}
