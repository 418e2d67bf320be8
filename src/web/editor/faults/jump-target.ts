import type { BattleData, Fault } from '../../../battle/index.ts';
import type { JumpTarget } from '../common/editing.ts';

/** Where a fault is fixed by hand, which is not always where it is reported. Null if no field holds it. */
export function jumpTargetOf(data: BattleData, { code, path, hexes, values }: Fault): JumpTarget | null {
  const setUpOf = (id: unknown, scenario: unknown): JumpTarget => ({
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
      return setUpOf(values.id, path[1]);
    case 'neverEnters': {
      const formation = data.units.find(({ id }) => id === values.id)?.formation ?? '';
      const scenario = data.scenarios.findIndex((each) => Object.hasOwn(each.markersFromTurn, formation));
      return setUpOf(values.id, Math.max(0, scenario));
    }
    case 'unusedFormation':
      return setUpOf(data.units.find(({ formation }) => formation === values.id)?.id, 0);
    default:
      return { path, hexes };
  }
}
