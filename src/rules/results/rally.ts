import type { Unit } from '../../battle/index.ts';
import { change } from '../core/changes.ts';
import { hasEnemyWithin, inGoodOrder, isTroops, ratingsOf } from '../core/counters.ts';
import { takeTest, addModifier, type Test } from '../core/dice.ts';
import type { Modifier } from '../core/events.ts';
import { ACTED, activationOf, isMarked, isSpecial } from '../core/marks.ts';
import { ROUTED, type Game, type Situation } from '../core/state.ts';
import { occupy } from '../movement/arrive.ts';

/** 11.1: whether a unit of the activation would test to rally if it ended now. */
export function mayRally(s: Situation, unit: Unit): boolean {
  const { side } = activationOf(s);
  const hex = s.position.hex[unit];
  if (hex < 0 || inGoodOrder(s, unit) || isSpecial(s)) return false;
  return !isMarked(s, unit, ACTED) && !hasEnemyWithin(s, hex, side, 1);
}

export function rallyTest(s: Situation, unit: Unit): Test {
  const { battle, position } = s;
  const { routed, commander, commanderDistance } = battle.charts.rally;
  const commanderHex = position.commander[battle.units[unit].side];
  const modifiers: Modifier[] = [];
  if (position.step[unit] === ROUTED) addModifier(modifiers, 'routed', routed);
  if (commanderHex >= 0 && battle.grid.distance(commanderHex, position.hex[unit]) <= commanderDistance) {
    addModifier(modifiers, 'commander', commander);
  }
  return { kind: 'rally', units: [unit], rating: ratingsOf(s, unit).cohesion, modifiers };
}

export function rally(game: Game): void {
  const { battle, position } = game;
  const { units, side } = activationOf(game);
  for (const unit of units) {
    if (!mayRally(game, unit) || !takeTest(game, rallyTest(game, unit))) continue;
    const hex = position.hex[unit];
    const wasRouted = position.step[unit] === ROUTED;
    change(game, { type: 'step', unit, hex, step: position.step[unit] - 1, rallied: true });
    if (wasRouted) change(game, { type: 'faced', hex, units: [unit], facing: battle.forward[side] });
    if (battle.rules.rallyOccupies) occupy(game, unit, hex);
  }
}

/** 11.2: a formation is demoralised for the next turn if enough of its troops are routed or eliminated. */
export function checkDemoralisation(game: Game): void {
  const { battle, scenario, position } = game;
  scenario.formationUnits.forEach((units, formation) => {
    const troops = units.filter((unit) => isTroops(game, unit));
    const broken = troops.filter((unit) => position.step[unit] >= ROUTED).length;
    const demoralised = broken > 0 && broken >= troops.length * battle.charts.rally.demoralisedShare;
    if (demoralised !== position.demoralised[formation])
      change(game, { type: 'demoralised', formation, demoralised });
  });
}
