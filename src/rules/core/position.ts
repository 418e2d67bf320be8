// Low-level changes to a position. Each keeps the derived `cells` and `next` up to date; the rules use `changes.ts`.

import {
  INFANTRY,
  NEVER,
  NORTH,
  type Battle,
  type Facing,
  type Hex,
  type Scenario,
  type Unit,
} from '../../battle/index.ts';
import { firstUnit, HELD_SHIFT, heldMask, NO_UNIT, UNIT_SHIFT, unitsIn } from './cells.ts';
import { ELIMINATED, GONE, GOOD_ORDER, WAITING, type Position, type Situation } from './state.ts';
import { castZones } from './zones.ts';

const ZONES = (1 << HELD_SHIFT) - 1;

function setFirstUnit(battle: Battle, position: Position, hex: Hex, unit: Unit): void {
  const stack = unit === NO_UNIT ? 0 : ((unit + 1) << UNIT_SHIFT) | heldMask(battle.units[unit].side);
  position.cells[hex] = (position.cells[hex] & ZONES) | stack;
}

function lift(battle: Battle, position: Position, unit: Unit): void {
  const { next } = position;
  const hex = position.hex[unit];
  if (hex < 0) return;
  let before = firstUnit(position, hex);
  if (before === unit) setFirstUnit(battle, position, hex, next[unit]);
  else {
    while (next[before] !== unit) before = next[before];
    next[before] = next[unit];
  }
  next[unit] = NO_UNIT;
  castZones(battle, position, hex);
}

function lay(battle: Battle, position: Position, unit: Unit, hex: Hex): void {
  const { next } = position;
  position.hex[unit] = hex;
  let before = firstUnit(position, hex);
  if (before === NO_UNIT || before > unit) {
    next[unit] = before;
    setFirstUnit(battle, position, hex, unit);
    return;
  }
  while (next[before] !== NO_UNIT && next[before] < unit) before = next[before];
  next[unit] = next[before];
  next[before] = unit;
}

/** 3: a stack has one facing. */
export function setFacing(battle: Battle, position: Position, hex: Hex, facing: Facing): void {
  for (let unit = firstUnit(position, hex); unit !== NO_UNIT; unit = position.next[unit]) {
    position.facing[unit] = facing;
  }
  castZones(battle, position, hex);
}

export function place(
  battle: Battle,
  position: Position,
  units: readonly Unit[],
  hex: Hex,
  facing: Facing,
): void {
  for (const unit of units) {
    lift(battle, position, unit);
    lay(battle, position, unit, hex);
  }
  setFacing(battle, position, hex, facing);
}

/** Runs `judge` with a unit, and its zone of control, taken off the map. Then restores the position. */
export function withUnitLifted<T>({ battle, position }: Situation, unit: Unit, judge: () => T): T {
  const from = position.hex[unit];
  if (from < 0) return judge();
  lift(battle, position, unit);
  const verdict = judge();
  lay(battle, position, unit, from);
  castZones(battle, position, from);
  return verdict;
}

/** Runs `judge` with a unit moved to another hex. Then restores the position. No event is recorded. */
export function withUnitAt<T>(
  { battle, position }: Situation,
  unit: Unit,
  hex: Hex,
  facing: Facing,
  judge: () => T,
): T {
  const from = position.hex[unit];
  const faced = position.facing[unit];
  const square = position.square[unit];
  const host = firstUnit(position, hex);
  const hostFacing = host === NO_UNIT ? faced : position.facing[host];
  position.square[unit] = false;
  place(battle, position, [unit], hex, facing);
  const verdict = judge();
  lift(battle, position, unit);
  setFacing(battle, position, hex, hostFacing);
  position.hex[unit] = from;
  position.facing[unit] = faced;
  position.square[unit] = square;
  if (from >= 0) {
    lay(battle, position, unit, from);
    castZones(battle, position, from);
  }
  return verdict;
}

export function setSquare(battle: Battle, position: Position, hex: Hex, formed: boolean): void {
  for (const unit of unitsIn(position, hex))
    position.square[unit] = formed && battle.units[unit].arm === INFANTRY;
  castZones(battle, position, hex);
}

export function setStep(battle: Battle, position: Position, unit: Unit, step: number): void {
  position.step[unit] = step;
  if (step === ELIMINATED) {
    lift(battle, position, unit);
    position.hex[unit] = GONE;
    position.facing[unit] = NORTH;
  } else if (position.hex[unit] >= 0) castZones(battle, position, position.hex[unit]);
}

/** A position with every counter off the map. */
export function emptyPosition(battle: Battle, scenario: Scenario): Position {
  const byUnit = <T>(value: T): T[] => battle.units.map(() => value);
  return {
    turn: scenario.data.firstTurn,
    hex: byUnit(WAITING),
    step: byUnit(GOOD_ORDER),
    facing: byUnit(NORTH),
    square: byUnit(false),
    commander: scenario.commanderArrivals.map(({ turn }) => (turn === NEVER ? GONE : WAITING)),
    control: scenario.objectives.map(({ holder }) => holder),
    demoralised: battle.formations.map(() => false),
    committed: battle.formations.map(() => 0),
    reservePoints: [0, 0],
    resigned: null,
    cells: Array.from({ length: battle.grid.size }, () => 0),
    next: byUnit(NO_UNIT),
  };
}

/** The scenario's set-up, facing the enemy's map edge (1). */
export function startingPosition(battle: Battle, scenario: Scenario): Position {
  const position = emptyPosition(battle, scenario);
  scenario.arrivals.forEach(({ turn, hex }, unit) => {
    if (turn === 0) place(battle, position, [unit], hex, battle.forward[battle.units[unit].side]);
  });
  scenario.commanderArrivals.forEach(({ turn, hex }, side) => {
    if (turn === 0) position.commander[side] = hex;
  });
  return position;
}

export function copyPosition(position: Position): Position {
  return {
    turn: position.turn,
    hex: position.hex.slice(),
    step: position.step.slice(),
    facing: position.facing.slice(),
    square: position.square.slice(),
    commander: position.commander.slice(),
    control: position.control.slice(),
    demoralised: position.demoralised.slice(),
    committed: position.committed.slice(),
    reservePoints: position.reservePoints.slice(),
    resigned: position.resigned,
    cells: position.cells.slice(),
    next: position.next.slice(),
  };
}
