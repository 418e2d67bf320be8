import { describe, expect, test } from 'vitest';
import { checkBattle } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, worded, type Edit } from './edits.ts';

type ScenarioData = Parameters<Edit>[1];

const arrivalOf = ({ arrivals }: ScenarioData, formation: string) =>
  arrivals.find(({ counters }) => counters.some((id) => id.startsWith(`${formation}-`)))!;

const warningsOf = (edit: Edit) =>
  checkBattle(edited(edit)).faults.map(({ code, severity, values }) => ({ code, severity, ...values }));

const early = (id: string, turn: number, markerTurn: number) => ({
  code: 'beforeMarkers',
  severity: 'warning',
  id,
  turn,
  markerTurn,
});

describe('a formation that is there before its markers', () => {
  test('is none of the standard battle’s', () => {
    expect(checkBattle(STANDARD.data).faults).toEqual([]);
  });

  test('earns a warning when its arrival is brought forward', () => {
    const { battle, faults } = checkBattle(edited((_, qb1) => (arrivalOf(qb1, 'byng').turn = 4)));
    expect(battle).not.toBeNull();
    expect(worded(faults)).toContain(
      'Scenario QB1, markers of Byng: The formation Byng is there from turn 4, but has no marker to act with until turn 8.',
    );
    expect(worded(faults, 'fr').join()).toContain('Byng est là dès le tour 4, mais n’a aucun marqueur');
  });

  test('earns one when it is set up, or is a reserve', () => {
    expect(warningsOf((_, qb1) => (qb1.markersFromTurn.foy = [5, 4]))).toEqual([early('foy', 3, 4)]);
    expect(warningsOf((_, qb1) => (qb1.markersFromTurn.lheritier = [6, 7]))).toEqual([
      early('lheritier', 4, 6),
    ]);
  });

  test('earns none if either marker is due, or if the markers come first', () => {
    expect(warningsOf((_, qb1) => (qb1.markersFromTurn.foy = [9, 3]))).toEqual([]);
    expect(warningsOf((_, qb1) => (qb1.markersFromTurn.byng = [1, 1]))).toEqual([]);
    expect(warningsOf((_, qb1) => (qb1.firstTurn = 5))).toEqual([]);
  });

  test('has one fault alone if it has no marker at all', () => {
    expect(warningsOf((_, qb1) => (qb1.markersFromTurn.foy = [10, 10]))).toMatchObject([
      { code: 'noMarkers' },
    ]);
  });
});

describe('turns in which no formation can act', () => {
  const idle = { code: 'idleTurns', severity: 'warning', firstTurn: 1, turn: 3 };

  test('earn a warning when the first turn is brought forward', () => {
    expect(warningsOf((_, qb1) => (qb1.firstTurn = 1))).toEqual([
      ...['bachelu', 'foy', 'pire', 'weimar', 'bijlandt'].map((id) => early(id, 1, 3)),
      idle,
    ]);
  });

  test('are not filled by the markers of a formation that has yet to arrive', () => {
    const warnings = (id: string) =>
      warningsOf((_, qb1) => ((qb1.firstTurn = 1), (qb1.markersFromTurn[id] = [1, 1])));
    expect(warnings('byng')).toContainEqual(idle);
    expect(warnings('foy').map(({ code }) => code)).not.toContain('idleTurns');
  });
});
