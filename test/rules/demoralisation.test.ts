import { describe, expect, test } from 'vitest';
import { activation, drill, type Drill } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const LIGNE_100 = 'foy-100e-ligne';
const LEGER_4 = 'foy-4e-leger';
const TACON = 'foy-art-tacon';
const LANCIERS = 'pire-5e-lanciers';

const FOY = [LIGNE_92, LIGNE_93, LIGNE_100, LEGER_4, TACON];
/** Foy's four regiments and then its battery, in these states; the rest take no part. */
const foy = (...states: string[]) =>
  Object.fromEntries(states.map((state, i) => [FOY[i], `${1002 + 2 * i} ${state}`]));
/** Foy's markers in the next turn, after one in which it had none and so could not rally. */
const markersNextTurn = (counters: Field['counters'], scenario: Field['scenario'] = {}) =>
  drill({ counters, scenario: { markersFromTurn: { foy: [7, 7], pire: [7, 7] }, ...scenario } })
    .toTurn(7)
    .dice(0, 9)
    .orders().markers;
const changes = (d: Drill) => d.events('demoralised').map(({ demoralised }) => demoralised);

describe('11.2 demoralisation', () => {
  test.each([
    [['eliminated', 'N', 'N', 'N'], 2],
    [['eliminated', 'eliminated', 'N', 'N'], 1],
    [['routed', 'routed', 'N', 'N'], 1],
    [['routed', 'eliminated', 'N', 'N'], 1],
    [['routed', 'disordered', 'disordered', 'disordered'], 2],
    [['eliminated', 'N', 'N'], 2],
    [['eliminated', 'eliminated', 'N'], 1],
    [['eliminated', 'N', 'N', 'N', 'eliminated'], 2],
    [['eliminated', 'eliminated', 'N', 'N', 'N'], 1],
  ])('11.2 half of the troops, guns not counted: %j leaves %i marker(s)', (states, count) => {
    expect(markersNextTurn(foy(...states))).toHaveLength(count);
  });

  test('11.2 units not yet on the map count among the troops', () => {
    const arrivals = [{ turn: 9, hex: '2712', counters: [LIGNE_100] }];
    expect(markersNextTurn(foy('eliminated', 'N'))).toEqual(['foy']);
    expect(markersNextTurn(foy('eliminated', 'N'), { arrivals })).toEqual(['foy', 'foy']);
  });

  test('2.1.1 [P] a demoralised formation has one marker, and the others keep two', () => {
    expect(markersNextTurn({ ...foy('eliminated', 'N'), [LANCIERS]: '2012' })).toEqual([
      'foy',
      'pire',
      'pire',
    ]);
  });

  test('11.2 it is checked in step E.3 only, and takes effect in the next turn', () => {
    const d = activation('foy', { counters: foy('eliminated', 'N') });
    expect([d.next('foy').active, changes(d)]).toEqual(['foy', []]);
    expect(changes(d.finishTurn())).toEqual([true]);
  });

  test('11.2 a unit that rallies before step E.3 does not count', () => {
    const d = activation('foy', { counters: foy('routed', 'N') })
      .dice(0)
      .finishTurn();
    expect([d.at(LIGNE_92), changes(d)]).toEqual(['1002 N disordered', []]);
  });

  test('11.2 it lasts one turn: a formation that has rallied gets both markers back', () => {
    const d = activation('foy', { counters: foy('routed', 'N') })
      .dice(9)
      .finishTurn();
    d.dice(9, 0, 0).orders().finishTurn();
    expect([changes(d), d.dice(0, 9).orders().markers]).toEqual([
      [true, false],
      ['foy', 'foy'],
    ]);
  });
});
