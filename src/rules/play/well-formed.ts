import type { Battle } from '../../battle/index.ts';
import type { Action } from '../core/actions.ts';

function isIndex(value: unknown, size: number): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < size;
}

function areIndices(values: unknown, size: number, most = size): values is number[] {
  return Array.isArray(values) && values.length <= most && values.every((value) => isIndex(value, size));
}

function areUnits(units: unknown, battle: Battle): boolean {
  if (!areIndices(units, battle.units.length) || units.length === 0) return false;
  return units.length === 1 || new Set(units).size === units.length;
}

/** Whether an action has the fields of its type, each naming something in the battle. */
export function isWellFormed(battle: Battle, action: Action): boolean {
  const hexes = battle.grid.size;
  const markers = battle.markers.length;
  switch (action?.type) {
    case 'face':
      return isIndex(action.hex, hexes) && isIndex(action.facing, 6);
    case 'orders':
      return (
        // A formation is named once for each of its two markers.
        areIndices(action.reserves, markers, 2 * markers) &&
        areIndices(action.specials, markers) &&
        (action.pair === null || isIndex(action.pair, markers)) &&
        areIndices(action.groups, battle.units.length)
      );
    case 'pick':
      return isIndex(action.marker, markers);
    case 'test':
      return isIndex(action.unit, battle.units.length);
    case 'fire':
      return isIndex(action.unit, battle.units.length) && isIndex(action.target, hexes);
    case 'move':
    case 'advance':
    case 'charge':
      if (action.type === 'charge' && !isIndex(action.target, hexes)) return false;
      return areUnits(action.units, battle) && isIndex(action.to, hexes) && isIndex(action.facing, 6);
    case 'square':
      return isIndex(action.hex, hexes);
    case 'shock':
      return areUnits(action.units, battle) && isIndex(action.target, hexes);
    case 'salvo':
      return areUnits(action.units, battle);
    case 'evade':
      return isIndex(action.to, hexes) && isIndex(action.facing, 6);
    case 'recoil':
      return areIndices(action.path, hexes);
    case 'commander':
      return isIndex(action.to, hexes);
    case 'counterCharge':
    case 'pass':
    case 'resign':
      return true;
    default:
      return false;
  }
}
