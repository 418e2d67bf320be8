import { enemyOf, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { displaceCommander } from '../command/commanders.ts';
import { unitsIn } from '../core/cells.ts';
import { change } from '../core/changes.ts';
import { isInfantry, isUnrouted } from '../core/counters.ts';
import type { EventOf, MoveKind } from '../core/events.ts';
import type { Game } from '../core/state.ts';

export function changeSquare(game: Game, hex: Hex, formed: boolean): void {
  const units = unitsIn(game.position, hex).filter((unit) => isInfantry(game, unit));
  change(game, { type: 'square', hex, units, formed });
}

/** 4.3: a square ends when any of its infantry moves, recoils or loses a step. */
export function breakSquare(game: Game, unit: Unit): void {
  if (game.position.square[unit]) changeSquare(game, game.position.hex[unit], false);
}

/** What follows when a unit ends in a hex: it takes the objective (12) and drives off a commander (2.5). */
export function occupy(game: Game, unit: Unit, hex: Hex): void {
  const { position, scenario } = game;
  const { side } = game.battle.units[unit];
  for (let objective = 0; objective < scenario.objectives.length; objective++) {
    const taken = scenario.objectives[objective].hex === hex && position.control[objective] !== side;
    if (taken && isUnrouted(game, unit)) change(game, { type: 'control', hex, side });
  }
  if (position.commander[enemyOf(side)] === hex) displaceCommander(game, enemyOf(side));
}

/** Takes units of one hex along a path. With an empty path they turn on the spot. */
export function relocate(
  game: Game,
  how: MoveKind,
  units: readonly Unit[],
  path: readonly Hex[],
  facing: Facing,
  forced = false,
): void {
  const from = game.position.hex[units[0]];
  for (const unit of units) breakSquare(game, unit);
  if (path.length === 0) change(game, { type: 'faced', hex: from, units, facing });
  else {
    const moved: EventOf<'moved'> = { type: 'moved', how, units, from: from < 0 ? null : from, path, facing };
    change(game, forced ? Object.assign(moved, { forced }) : moved);
  }
  occupy(game, units[0], game.position.hex[units[0]]);
}
