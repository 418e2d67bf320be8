import type { BattleData, Fault } from '../../../battle/index.ts';
import type { Sought } from '../common/editing.ts';

/** Where a fault is mended by hand, which is not always where it lies. Null if no field holds it. */
export function soughtFor(data: BattleData, { code, path, hexes, values }: Fault): Sought | null {
  const stationOf = (id: unknown, scenario: unknown): Sought => ({
    path: ['scenarios', Number(scenario), 'setup', String(id)],
  });
  switch (code) {
    case 'more':
    case 'unknownCounter':
    case 'unknownUnit':
    case 'unknownScenario':
    case 'oneDispatch':
    case 'ofOtherKind':
    case 'unusedInSalvo':
    case 'onlyForSalvo':
      return null;
    case 'tooLarge':
      return { path: ['scenarios'] };
    case 'offMap':
      return { path: path[0] === 'map' ? ['map', 'rows'] : path };
    case 'leftOut':
    case 'impassableEntry':
    case 'costlyEntry':
    case 'walledIn':
      return stationOf(values.id, path[1]);
    case 'neverEnters': {
      const formation = data.units.find(({ id }) => id === values.id)?.formation ?? '';
      const scenario = data.scenarios.findIndex((each) => Object.hasOwn(each.markersFromTurn, formation));
      return stationOf(values.id, Math.max(0, scenario));
    }
    case 'unusedFormation':
      return stationOf(data.units.find(({ formation }) => formation === values.id)?.id, 0);
    default:
      return { path, hexes };
  }
}
