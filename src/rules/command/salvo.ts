import { enemyOf, type Marker, type Unit } from '../../battle/index.ts';
import { unitsIn } from '../core/cells.ts';
import { inGoodOrder } from '../core/counters.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import { activationOf, profileOf } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import type { Game, Situation } from '../core/state.ts';
import { testCohesion } from '../results/steps.ts';
import { unitsInProfile } from './profile.ts';

/** 2.1.2: the enemy units in a front hex of a good-order unit that may fire a salvo, and how many to name. */
export function salvoOptions(
  s: Situation,
  marker: Marker = activationOf(s).marker,
): { units: Unit[]; most: number } {
  const { battle, position } = s;
  const { side, profile } = battle.markers[marker];
  const named = new Set(unitsInProfile(s, battle.markers[marker]));
  const fires = (unit: Unit): boolean => named.has(unit) && inGoodOrder(s, unit);
  const units = [...battle.units.keys()].filter((unit) => {
    const hex = position.hex[unit];
    if (battle.units[unit].side !== enemyOf(side) || hex < 0) return false;
    return neighboursOf(battle, hex).some(
      (from) => unitsIn(position, from).some(fires) && isInFront(s, from, hex),
    );
  });
  return { units, most: profile.units };
}

export function whyNotSalvo(s: Situation, named: readonly Unit[]): Reason | null {
  const { units, most } = salvoOptions(s);
  if (named.length > most) return 'salvoTooMany';
  return named.every((unit) => units.includes(unit)) ? null : 'salvoTarget';
}

export function fireSalvo(game: Game, units: readonly Unit[]): void {
  game.events?.push({ type: 'salvo', units });
  testCohesion(game, units, 'salvo', [{ reason: 'salvo', value: profileOf(game).modifier }]);
}
