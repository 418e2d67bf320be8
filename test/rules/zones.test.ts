import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH, type Side } from '../../src/battle/index.ts';
import { inEnemyZone } from '../../src/rules/index.ts';
import {
  BIJLEVELD,
  costTo,
  DRAGOONS,
  LIGNE,
  LIGNE_2,
  march,
  moving,
  NASSAU,
  row,
  STEVENART,
  TACON,
  VALNET,
  water,
  way,
  type Counters,
  type Ground,
} from '../support/cast.ts';
import { drill, type Drill } from '../support/drill.ts';

/** The hexes that are an enemy zone to a side. */
function zones(d: Drill, side: Side = FRENCH) {
  const hexes = [...Array(d.game.battle.grid.size).keys()];
  return d.hexNames(hexes.filter((hex) => inEnemyZone(d.game.position, hex, side)));
}
const BOTH = ['1312', '1313'];
const ALL_ROUND = ['1112', '1113', '1211', '1213', ...BOTH];

describe('who has a zone', () => {
  test.each<[string, Counters, string[]]>([
    ['infantry', { [NASSAU]: '1212 S' }, BOTH],
    ['cavalry', { [DRAGOONS]: '1212 S' }, BOTH],
    ['disordered troops', { [NASSAU]: '1212 S disordered' }, BOTH],
    ['troops with guns', { [NASSAU]: '1212 S', [STEVENART]: '1212 S' }, BOTH],
    ['a square', { [NASSAU]: '1212 S square' }, ALL_ROUND],
    ['routed troops', { [NASSAU]: '1212 S routed' }, []],
    ['foot guns', { [STEVENART]: '1212 S' }, []],
    ['horse guns', { [BIJLEVELD]: '1212 S' }, []],
    ['a commander', { wellington: '1212' }, []],
    ['troops with an enemy in their front', { [NASSAU]: '1212 S', [TACON]: '1312' }, BOTH],
  ])('6 the zone of %s', (_, counters, hexes) => {
    const d = drill({ counters });
    expect([zones(d), zones(d, ALLIED)]).toEqual([hexes, []]);
  });

  test('6 a zone follows its unit as it moves and turns', () => {
    const d = march({ [LIGNE]: '1412 N' }).move(LIGNE, '1212', 'NE');
    expect(zones(d, ALLIED)).toEqual(['1112', '1211']);
  });
});

describe('how far a zone reaches', () => {
  const RAVINE = water('ravine', ['1212', '1312']);

  test.each<[string, string, Ground, string[]]>([
    ['a village', NASSAU, { terrain: { village: ['1312'] } }, ['1313']],
    ['a farm', NASSAU, { terrain: { farm: ['1312'] } }, ['1313']],
    [
      'a village on a road',
      NASSAU,
      { terrain: { village: ['1312'] }, ...way('road', '1212', '1312') },
      ['1313'],
    ],
    ['a pond', NASSAU, { terrain: { pond: ['1312'] } }, ['1313']],
    ['woods and hedge', DRAGOONS, { terrain: { woods: ['1312'], hedge: ['1313'] } }, BOTH],
    ['a stream', DRAGOONS, water('stream', ['1212', '1312']), BOTH],
    ['the ravine', NASSAU, RAVINE, BOTH],
    ['the ravine', DRAGOONS, RAVINE, ['1313']],
    ['a bridge over the ravine', DRAGOONS, { ...RAVINE, ...way('road', '1212', '1312') }, BOTH],
    ['open ground from a village', NASSAU, { terrain: { village: ['1212'] } }, ALL_ROUND],
  ])('6 facing %s, for %s', (_, unit, map, hexes) => {
    expect(zones(drill({ counters: { [unit]: '1212 S' }, map }))).toEqual(hexes);
  });

  test("6 the scenario's ban on column 05 does not hold a zone back", () => {
    expect(zones(drill({ counters: { [LIGNE]: '1206 NE' }, turn: 3 }), ALLIED)).toEqual(['1106', '1205']);
  });
});

describe('moving in zones', () => {
  // From its gap in the corridor's wall it has 1211 and 1212 in its zone.
  const map = { terrain: { pond: [...row(11).filter((hex) => hex !== '1112'), ...row(13)] } };
  const WATCH = { [NASSAU]: '1112 S' };

  test.each<[string, Counters]>([
    ['an enemy zone', {}],
    ['an enemy zone that holds a friend', { [LIGNE_2]: '1211' }],
  ])('6 a unit stops on entering %s', (_, friends) => {
    const d = march({ [LIGNE]: '1210', ...WATCH, ...friends }, { map });
    expect(costTo(d, LIGNE, '1211')).toBe(1);
    expect(d.refusal(moving(LIGNE, '1212'))).toBe('zoneBlocks');
  });

  test("6 a unit passes freely through an enemy's rear", () => {
    expect(costTo(march({ [LIGNE]: '1210', [NASSAU]: '1112 N' }, { map }), LIGNE, '1214')).toBe(4);
  });

  test('6 leaving a zone costs +1, once', () => {
    const d = march({ [LIGNE]: '1212', ...WATCH }, { map });
    expect(['1213', '1215', '1216'].map((hex) => costTo(d, LIGNE, hex))).toEqual([2, 4, null]);
  });

  test('6 leaving a zone costs +1 on a road too', () => {
    const d = march({ [LIGNE]: '1212', ...WATCH }, { map: { ...map, ...way('road', '1212', '1213') } });
    expect(costTo(d, LIGNE, '1213')).toBe(1.5);
  });

  test('6 the first hex must be outside enemy zones', () => {
    const d = march({ [LIGNE]: '1312', [NASSAU]: '1212 S' }, { ordered: [] });
    expect(d.refusal(moving(LIGNE, '1313'))).toBe('zoneBlocks');
  });

  test('6 a unit that has left a zone may enter one again', () => {
    const d = march({ [LIGNE]: '1312', [NASSAU]: '1212 S' });
    expect(costTo(d, LIGNE, '1313')).toBe(3);
    expect(d.move(LIGNE, '1313', 'N').events('moved')[0].path).toEqual(['1412', '1313']);
  });

  test('6 guns enter a zone only where friendly troops stand', () => {
    const d = march({ [TACON]: '1412', [LIGNE]: '1312', [VALNET]: '1313', [NASSAU]: '1212 S' });
    expect(d.refusal(moving(TACON, '1313'))).toBe('gunsInZone');
    expect(d.move(TACON, '1312', 'N').at(TACON)).toBe('1312 N');
  });

  test('6 guns do not enter an empty zone, but may turn in one', () => {
    const d = march({ [TACON]: '1312 S', [NASSAU]: '1212 S' });
    expect(d.refusal(moving(TACON, '1313'))).toBe('gunsInZone');
    expect(d.move(TACON, '1312', 'N').at(TACON)).toBe('1312 N');
  });
});
