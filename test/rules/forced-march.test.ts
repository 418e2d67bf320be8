import { describe, expect, test } from 'vitest';
import { forcedDestinations, routeTo } from '../../src/rules/index.ts';
import {
  corridor,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  march,
  NASSAU,
  play,
  STEVENART,
  TACON,
  type Counters,
  type Setting,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const FORCED: Setting = { options: ['forcedMarch'], map: corridor() };

/** The 92e, with 4 movement points, at the east end of row 12, which is the only way. */
const marching = (others: Counters = {}, setting?: Setting) =>
  march({ [LIGNE]: '1201 N', ...others }, { ...FORCED, ...setting });
const forced = (d: Drill, ...units: string[]) =>
  d.hexNames(
    forcedDestinations(
      d.game,
      (units.length > 0 ? units : [LIGNE]).map((id) => d.unit(id)),
    ),
  );

describe('who may', () => {
  test('4.1.3 an ordered unit goes twice its allowance, by a plain move', () => {
    const d = marching();
    expect(forced(d)).toEqual(['1206', '1207', '1208', '1209']);
    expect(d.refusedMove(LIGNE, '1210')).toBe('tooFar');
    expect(d.move(LIGNE, '1209', 'S').events('moved')).toMatchObject([
      { how: 'move', forced: true, facing: 'S' },
    ]);
  });

  test('4.1.3 ruling: it is used only for a hex that the usual move cannot reach', () => {
    const d = marching();
    expect(routeTo(d.game, d.unit(LIGNE), d.hex('1205'))!.forced).toBe(false);
    expect(d.move(LIGNE, '1205', 'N').events('moved')[0]).not.toHaveProperty('forced');
  });

  test('4.1.3 not a disordered unit', () => {
    expect(marching({ [LIGNE]: '1201 N disordered' }).reach(LIGNE)).toBe(3);
  });

  test('4.1.3 not an unordered one', () => {
    expect(marching({}, { ordered: [] }).reach(LIGNE)).toBe(2);
  });

  test('4.1.3 ruling: one ordered by an initiative test', () => {
    const d = play({ [LIGNE]: '1201 N' }, { ...FORCED, ordered: [] });
    expect(d.dice(0).test(LIGNE).reach(LIGNE)).toBe(8);
  });

  test('4.1.3 guns, unless they have fired', () => {
    const guns = () => play({ [TACON]: '1206 SE', [NASSAU]: '1201' }, FORCED);
    expect([guns().pass().reach(TACON), guns().dice(0).fire(TACON, '1201').reach(TACON)]).toEqual([8, 2]);
  });

  test('4.1.3 not under a special marker', () => {
    const special = { id: 'haste', name: 'Haste', side: 'french' } as const;
    expect(activation('haste', { counters: { [LIGNE]: '1201 N' }, ...FORCED, special }).reach(LIGNE)).toBe(4);
  });

  test('4.1.3 ruling: a stack together, as far as its slowest goes', () => {
    const d = marching(
      { [LIGNE_2]: '1201 N', [TACON]: '1201 N' },
      {
        edit: (data) => {
          data.units.find(({ id }) => id === TACON)!.goodOrder.movement = 6;
        },
      },
    );
    expect(forced(d, LIGNE, LIGNE_2, TACON)).toEqual(['1206', '1207', '1208', '1209']);
    d.move([LIGNE, LIGNE_2, TACON], '1207', 'N');
    expect(d.events('moved').map(({ units, forced }) => [units, forced])).toEqual([
      [[LIGNE, LIGNE_2], true],
      [[TACON], undefined],
    ]);
  });
});

describe('where', () => {
  test.each([
    ['1204', 4],
    ['1205', 8],
  ])('4.1.3 with an enemy at 1201, a unit that starts at %s goes %d', (hex, reach) => {
    expect(marching({ [LIGNE]: `${hex} N`, [NASSAU]: '1201 N' }).reach(LIGNE)).toBe(reach);
  });

  test.each<[string, Counters]>([
    ['troops', { [NASSAU]: '1211 N' }],
    ['guns', { [STEVENART]: '1211 N' }],
    ['a routed unit', { [NASSAU]: '1211 routed' }],
  ])('4.1.3 it keeps more than 3 hexes from %s', (_, enemy) => {
    expect(forced(marching(enemy))).toEqual(['1206', '1207']);
  });

  test('4.1.3 on its way too', () => {
    expect(forced(marching({ [NASSAU]: '0906 N' }))).toEqual([]);
    expect(forced(marching({ [NASSAU]: '0806 N' }))).toHaveLength(4);
  });

  test('4.1.3 an enemy commander is no unit', () => {
    expect(forced(marching({ wellington: '1210' }))).toHaveLength(4);
  });

  test('4.1.3 it neither ends with friends nor passes through them', () => {
    expect(forced(marching({ [LIGNE_2]: '1207 N' }))).toEqual(['1206']);
    expect(forced(marching({ [LIGNE_2]: '1202 N' }))).toEqual([]);
  });

  test('4.1.3 it pays for terrain', () => {
    expect(forced(marching({}, { map: corridor({ terrain: { woods: ['1202', '1207'] } }) }))).toEqual([
      '1205',
      '1206',
      '1207',
    ]);
  });

  test('12 [P] it keeps out of column 05 while that is barred', () => {
    expect(marching({}, { turn: 4 }).reach(LIGNE)).toBe(3);
  });

  test('4.1.3 its rate and its distance are data', () => {
    const edit: Setting['edit'] = ({ charts }) => {
      Object.assign(charts.movement, { forcedMarchRate: 3, forcedMarchDistance: 1 });
    };
    expect(forced(marching({}, { edit })).at(-1)).toBe('1213');
    expect(forced(marching({ [NASSAU]: '1211 N' }, { edit })).at(-1)).toBe('1209');
  });
});

describe('reinforcements', () => {
  const entering = (counters: Counters = {}, setting?: Setting) =>
    march(
      { [LIGNE_100]: '2012', ...counters },
      { ...FORCED, scenario: { arrivals: [{ turn: 6, hex: '1201', counters: [LIGNE] }] }, ...setting },
    );

  test('4.1.3 ruling: they may make one, from their entry hex on', () => {
    const d = entering();
    expect(forced(d)).toEqual(['1205', '1206', '1207', '1208']);
    expect(d.move(LIGNE, '1208', 'N').events('moved')).toMatchObject([{ how: 'enter', forced: true }]);
  });

  test.each<[string, Counters]>([
    ['near an enemy', { [NASSAU]: '0901 N' }],
    ['held by friends', { [LIGNE_2]: '1201 N' }],
  ])('4.1.3 not by an entry hex that is %s', (_, counters) => {
    expect(forced(entering(counters))).toEqual([]);
  });

  test('4.1.3 ruling: they are never bound to enter by one', () => {
    const edit: Setting['edit'] = ({ charts }) => {
      charts.terrain.woods.infantry = 3;
    };
    const scenario = { arrivals: [{ turn: 6, hex: '1201', counters: [LIGNE_2, LIGNE] }] };
    const d = entering({}, { edit, scenario, map: corridor({ terrain: { woods: ['1201'] } }) });
    d.move(LIGNE_2, '1202', 'N');
    expect([forced(d), d.pass().at(LIGNE)]).toEqual([['1201'], 'waiting']);
  });
});
