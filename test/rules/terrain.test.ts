import { describe, expect, test } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { commanderDestinations, hasSight, neighboursOf } from '../../src/rules/index.ts';
import {
  corridor,
  costTo,
  LANCERS,
  LIGNE,
  march,
  moving,
  NASSAU,
  play,
  row,
  strike,
  TACON,
  water,
  way,
  type Ground,
} from '../support/cast.ts';
import { drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

const terrain = (kind: string, hex = '1211'): Ground => ({ terrain: { [kind]: [hex] } });
const STREAM = water('stream', ['1210', '1211']);
const RAVINE = water('ravine', ['1210', '1211']);
const HILL: Ground = { elevation: { 2: ['1211'] } };
const ARMS = [LIGNE, LANCERS, TACON];

/** What infantry, cavalry and guns pay from 1210 to 1211. */
const costs = (ground: Ground) =>
  ARMS.map((unit) => costTo(march({ [unit]: '1210' }, { map: corridor(ground) }), unit, '1211'));

/** The westernmost hex of row 12 that Ney, with 8 points, can move to. */
function ride(ground: Ground, from = '1210') {
  const d = drill({ counters: { ney: from }, map: corridor(ground) });
  return d.hexNames(commanderDestinations(d.game, FRENCH)).at(-1);
}

describe('the map', () => {
  test.each([
    ['1312', ['1211', '1212', '1311', '1313', '1411', '1412']],
    ['1212', ['1112', '1113', '1211', '1213', '1312', '1313']],
    ['0101', ['0102', '0201']],
    ['2720', ['2619', '2620', '2719']],
  ])('0.2 the neighbours of %s', (hex, neighbours) => {
    const d = drill({ counters: {} });
    expect(d.hexNames(neighboursOf(STANDARD, d.hex(hex)))).toEqual(neighbours);
  });
});

describe('the terrain chart', () => {
  test.each<[string, Ground, (number | null)[], string]>([
    ['clear', {}, [1, 1, 1], '1218'],
    ['woods', terrain('woods'), [2, 3, null], '1217'],
    ['village', terrain('village'), [1, 2, 2], '1218'],
    ['[P] farm, as a village', terrain('farm'), [1, 2, 2], '1218'],
    ['hedge', terrain('hedge'), [2, 2, 3], '1218'],
    ['[P] pond', terrain('pond'), [null, null, null], '1209'],
    ['stream', STREAM, [2, 2, 3], '1218'],
    ['[P] ravine', RAVINE, [3, null, null], '1217'],
    ['one level up', HILL, [1, 1, 2], '1218'],
    ['two levels up', { elevation: { 3: ['1211'] } }, [1, 1, 3], '1218'],
    ['one level down', { elevation: { 0: ['1211'] } }, [1, 1, 1], '1218'],
    ['village and stream added up', { ...terrain('village'), ...STREAM }, [2, 3, 4], '1218'],
  ])('0.2 %s: the cost to infantry, cavalry, guns and a commander', (_, ground, expected, farthest) => {
    expect(costs(ground)).toEqual(expected);
    expect(ride(ground)).toBe(farthest);
  });

  test.each<[string, Ground, object, object]>([
    ['clear', {}, {}, {}],
    ['woods', terrain('woods'), { terrain: -1 }, { terrain: -1 }],
    ['village', terrain('village'), { terrain: -1 }, { terrain: -2 }],
    ['[P] farm, as a village', terrain('farm'), { terrain: -1 }, { terrain: -2 }],
    ['hedge', terrain('hedge'), { terrain: -1 }, { terrain: -1 }],
    ['stream', STREAM, {}, { hexside: -1 }],
    ['ravine', RAVINE, {}, { hexside: -2 }],
    ['one level up', HILL, {}, { slope: -1 }],
    ['one level down', { elevation: { 0: ['1211'] } }, {}, {}],
    ['road', way('road', '1210', '1211'), {}, {}],
    ['ravine by a road', { ...RAVINE, ...way('road', '1210', '1211') }, {}, { hexside: -2 }],
    [
      'woods by a track',
      { ...terrain('woods'), ...way('track', '1210', '1211') },
      { terrain: -1 },
      { terrain: -1 },
    ],
  ])('0.2 %s: the modifiers to fire and shock', (_, map, fire, shock) => {
    const d = play({ [LIGNE]: '1210 NW', [TACON]: '1210', [NASSAU]: '1211 SE' }, { map });
    strike(d.dice(0).fire(TACON, '1211').skip('move'), LIGNE, '1211');
    expect(d.modifiers('fire')).toEqual({ strength: 3, ...fire });
    expect(d.modifiers('shock')).toEqual({ ratio: 0, ...shock });
  });

  test.each<[string, boolean, Ground]>([
    ['clear', true, {}],
    ['woods', false, terrain('woods')],
    ['village', false, terrain('village')],
    ['[P] farm', false, terrain('farm')],
    ['[P] hedge', false, terrain('hedge')],
    ['pond', true, terrain('pond')],
    ['stream', true, STREAM],
    ['ravine', true, RAVINE],
  ])('0.2 %s: sight across it is %s', (_, seen, map) => {
    const d = drill({ counters: {}, map });
    expect(hasSight(d.game, d.hex('1210'), d.hex('1212'))).toBe(seen);
  });

  test.each<[string, string, Ground]>([
    ['[P] cavalry over the ravine', LANCERS, RAVINE],
    ['[P] guns over the ravine', TACON, RAVINE],
    ['[P] infantry into the pond', LIGNE, terrain('pond')],
    ['guns into woods', TACON, terrain('woods')],
  ])('0.2 %s: refused', (_, unit, ground) => {
    const d = march({ [unit]: '1210' }, { map: corridor(ground) });
    expect(d.refusal(moving(unit, '1211'))).toBe('barredTerrain');
  });
});

describe('roads and tracks', () => {
  const ROUGH = { ...terrain('woods'), ...RAVINE, ...HILL };

  test.each([
    ['road', 0.5],
    ['track', 1],
  ] as const)('0.2 a %s costs %d in place of woods, ravine and slope, and lifts their bans', (kind, cost) => {
    expect(costs({ ...ROUGH, ...way(kind, '1210', '1211') })).toEqual([cost, cost, cost]);
    expect(costs({ ...ROUGH, ...way(kind, '1211', '1210') })).toEqual([cost, cost, cost]);
  });

  test.each([
    ['road', '1218'],
    ['track', '1210'],
  ] as const)('0.2 a commander follows a %s through woods from 1202 to %s', (kind, farthest) => {
    expect(ride({ terrain: { woods: row(12) }, ...way(kind, ...row(12)) }, '1202')).toBe(farthest);
  });

  test('0.2 a road hex entered from off the road costs its terrain', () => {
    expect(costs({ ...terrain('woods'), ...way('road', '1211', '1212') })).toEqual([2, 3, null]);
  });

  test('0.2 two hexes of a road that are not consecutive give no road rate', () => {
    const map = { ...terrain('hedge'), ...way('road', '1210', '1310', '1410', '1311', '1211') };
    expect(costTo(march({ [TACON]: '1210' }, { map }), TACON, '1211')).toBe(1.5);
  });
});

describe('the real map', () => {
  const cost = (unit: string, from: string, to: string) =>
    costTo(march({ [unit]: from }, { realMap: true }), unit, to);

  test('0.2 [P] the Balcan inn is clear terrain', () => {
    const d = march({ [LIGNE]: '2512 N', [TACON]: '2511' }, { realMap: true });
    expect(costTo(d, TACON, '2512')).toBe(1);
    expect(hasSight(d.game, d.hex('2511'), d.hex('2513'))).toBe(false);
    d.move(LIGNE, '2412', 'N');
    expect(hasSight(d.game, d.hex('2511'), d.hex('2513'))).toBe(true);
  });

  test.each(ARMS)('0.2 [P] the Materne pond is closed to %s', (unit) => {
    const d = march({ [unit]: '1606' }, { realMap: true });
    expect(d.refusal(moving(unit, '1506'))).toBe('barredTerrain');
  });

  test('0.2 [P] infantry crosses the Gémioncourt ravine at +2, and guns do not', () => {
    expect([cost(LIGNE, '1509', '1409'), cost(TACON, '1509', '1409')]).toEqual([3, null]);
  });

  test('0.2 horse and guns cross the ravine by the bridge', () => {
    expect(ARMS.map((unit) => cost(unit, '1512', '1412'))).toEqual([0.5, 0.5, 0.5]);
  });
});
