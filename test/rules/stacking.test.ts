import { describe, expect, test } from 'vitest';
import { isLegalStack } from '../../src/rules/index.ts';
import {
  alter,
  CAMERON,
  CORNWALL,
  corridor,
  CUIRASSIERS,
  DESHAULLES,
  DRAGOONS,
  HUSSARS,
  JAGERS,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LIGNE_72,
  march,
  MILICE,
  moving,
  NASSAU,
  NASSAU_2,
  SCOTS,
  TACON,
  VALNET,
  where,
} from '../support/cast.ts';
import { activation, drill, scenarioDrill } from '../support/drill.ts';

/** The first unit beside 1212, and the others in it. */
const beside = ([mover, ...others]: string[]) => ({
  [mover]: '1211 N',
  ...Object.fromEntries(others.map((unit) => [unit, '1212 N'])),
});

describe('what a hex may hold', () => {
  test.each([
    ['two batteries, of any formations', [TACON, VALNET]],
    ['a battery with a unit of another formation', [VALNET, LIGNE]],
    ['a battery with cavalry', [TACON, LANCERS]],
    ['a battery with two units', [VALNET, LIGNE, LIGNE_2]],
    ['one unit of strength 12 with a battery', ['bachelu-2e-leger', TACON]],
    ['two infantry units of total strength 10', [LIGNE, LIGNE_2]],
    ['two cavalry units', [LANCERS, LANCERS_2]],
    ['[P] Dutch-Belgian infantry of two formations', [JAGERS, NASSAU]],
  ])('5.1.1 %s may stack', (_, units) => {
    expect(march(beside(units)).move(units[0], '1212', 'N').at(units[0])).toBe('1212 N');
  });

  test.each([
    ['three batteries', [TACON, VALNET, DESHAULLES]],
    ['a second battery with troops', [TACON, VALNET, LIGNE]],
    ['troops with two batteries', [LIGNE, TACON, VALNET]],
    ['two units of total strength 11', [LIGNE, LIGNE_100]],
    ['three units, however weak', [CORNWALL, CAMERON, 'kempt-95-rifles']],
    ['three Dutch-Belgian units', [MILICE, JAGERS, NASSAU_2]],
    ['[P] French infantry of two formations', [LIGNE, LIGNE_72]],
    ['[P] French cavalry of two formations', [LANCERS, CUIRASSIERS]],
    ['[P] British infantry of two formations', [CORNWALL, SCOTS]],
    ['[P] Brunswick infantry of two formations', ['specht-1-bat-ligne', 'von-buttlar-leib-bat']],
    ['[P] Dutch-Belgian and British infantry', [JAGERS, CORNWALL]],
    ['[P] Dutch-Belgian infantry and cavalry', [JAGERS, DRAGOONS]],
  ])('5.1.1 %s may not stack', (_, units) => {
    expect(march(beside(units)).refusal(moving(units[0], '1212'))).toBe('overstacked');
  });

  test.each([
    ['two arms of one formation', [LIGNE, LANCERS], { [LANCERS]: { formation: 'foy' } }],
    [
      '[P] Dutch-Belgian cavalry of two formations',
      [DRAGOONS, HUSSARS],
      { [HUSSARS]: { formation: 'weimar' } },
    ],
    ['Dutch-Belgian infantry of total strength 11', [JAGERS, NASSAU], { [JAGERS]: { strength: 6 } }],
  ])('5.1.1 %s may not stack', (_, units, changes) => {
    const d = march(beside(units), { edit: alter(changes) });
    expect(d.refusal(moving(units[0], '1212'))).toBe('overstacked');
  });

  test('5.1.1 disordered units count their good-order strength', () => {
    const d = march({ [LIGNE]: '1211 disordered', [LIGNE_100]: '1212 disordered' });
    expect(d.refusal(moving(LIGNE, '1212'))).toBe('overstacked');
  });

  test('5.1.1 [P] a division marker does not let its formations mix', () => {
    const d = activation('picton', { counters: beside([CORNWALL, SCOTS]) });
    expect(d.refusal(moving(CORNWALL, '1212'))).toBe('overstacked');
  });

  test('5.1.1 [P] Dutch-Belgian infantry still mixes under its division marker', () => {
    const d = activation('perponcher', { counters: beside([JAGERS, NASSAU]) });
    expect(d.move(JAGERS, '1212', 'S').at(JAGERS)).toBe('1212 S');
  });

  test('5.1.1 a commander has no weight', () => {
    const d = march(beside([TACON, LIGNE, LIGNE_2, 'ney']));
    expect(d.move(TACON, '1212', 'N').at(TACON)).toBe('1212 N');
  });
});

describe('routed units', () => {
  test.each([LIGNE, TACON])('5.1.1 %s may not join a routed unit', (unit) => {
    const d = march({ [unit]: '1211', [LIGNE_2]: '1212 routed' });
    expect(d.refusal(moving(unit, '1212'))).toBe('overstacked');
  });

  test('5.1.1 any two stack with each other, but not three', () => {
    const units = [LIGNE, CUIRASSIERS, TACON];
    const d = drill({
      counters: { ...Object.fromEntries(units.map((id) => [id, '1212 routed'])), ney: '2712' },
    });
    const stack = units.map((id) => d.unit(id));
    expect([isLegalStack(d.game, stack.slice(0, 2)), isLegalStack(d.game, stack)]).toEqual([true, false]);
  });
});

describe('when stacking is checked', () => {
  test('5.1.1 not in passing', () => {
    const d = march(beside([LIGNE, LIGNE_72]), { map: corridor() });
    expect(d.move(LIGNE, '1213', 'N').events('moved')[0].path).toEqual(['1212', '1213']);
  });

  test('5.1.1 [P] not at set-up: 2611 holds infantry of two formations and a battery', () => {
    const d = scenarioDrill('QB1');
    expect(where(d, 'bachelu-108e-ligne', 'foy-4e-leger', DESHAULLES)).toEqual([
      '2611 N',
      '2611 N',
      '2611 N',
    ]);
  });

  test('5.1.1 an overstacked pair may not move on together', () => {
    const d = march({ [LIGNE]: '1212', [LIGNE_100]: '1212' });
    expect(d.refusal(moving([LIGNE, LIGNE_100], '1211'))).toBe('overstacked');
  });
});
