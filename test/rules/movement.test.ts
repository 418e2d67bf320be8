import { describe, expect, test } from 'vitest';
import { FACING_NAMES } from '../../src/battle/index.ts';
import { destinations } from '../../src/rules/index.ts';
import {
  alter,
  corridor,
  costTo,
  CUIRASSIERS,
  LANCERS,
  LIGNE,
  LIGNE_2,
  LIGNE_72,
  march,
  moving,
  NASSAU,
  play,
  row,
  STEVENART,
  TACON,
  water,
  way,
  where,
  type Counters,
  type Ground,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const reach = (d: Drill, ...units: string[]) =>
  d.hexNames(
    destinations(
      d.game,
      units.map((unit) => d.unit(unit)),
    ),
  );
const map = corridor();

describe('a move', () => {
  test('4.1.1 goes in any direction, up to the movement points', () => {
    const d = march({ [LIGNE]: '1212 N' });
    // Four rings of hexes, and the unit's own.
    expect(reach(d, LIGNE)).toHaveLength(61);
    expect(d.refusal(moving(LIGNE, '1712'))).toBe('tooFar');
    expect(d.move(LIGNE, '1612', 'N').at(LIGNE)).toBe('1612 N');
  });

  test('4.1.1 a disordered unit has the movement of its disordered side', () => {
    expect(reach(march({ [LIGNE]: '1210 disordered' }, { map }), LIGNE).at(-1)).toBe('1213');
  });

  test('4.1.1 half points are spent to the last', () => {
    const d = march({ [LIGNE]: '1202' }, { map: corridor(way('road', ...row(12))) });
    expect([costTo(d, LIGNE, '1210'), costTo(d, LIGNE, '1211')]).toEqual([4, null]);
  });

  test.each(FACING_NAMES)('4.1.1 ends with any facing: %s', (facing) => {
    const d = march({ [LIGNE]: '1212 N' }).move(LIGNE, '0812', facing);
    expect(d.at(LIGNE)).toBe(`0812 ${facing}`);
  });

  test.each([
    ['a move', '1211'],
    ['a turn on the spot', '1212'],
  ])('4.1.1 a unit does not move again after %s', (_, to) => {
    const d = march({ [LIGNE]: '1212 N' }).move(LIGNE, to, 'S');
    expect(d.refusal(moving(LIGNE, '1210'))).toBe('alreadyMoved');
  });

  test('4.1.1 only the unrouted units of the activation move', () => {
    const d = march({ [LIGNE]: '1212', [LIGNE_2]: '1412 routed', [LIGNE_72]: '1612', [NASSAU]: '0505' });
    const reasons = [LIGNE_2, LIGNE_72, NASSAU].map((unit) => d.refusal(moving(unit, '1512')));
    expect(reasons).toEqual(['routed', 'notActivated', 'notActivated']);
  });
});

describe('moving together', () => {
  test('4.1.1 is for units of one hex', () => {
    const d = march({ [LIGNE]: '1212', [LIGNE_2]: '1212', [TACON]: '1213' });
    expect(d.refusal(moving([LIGNE, TACON], '1012'))).toBe('notTogether');
    d.move([LIGNE, LIGNE_2], '1012', 'NE');
    expect(where(d, LIGNE, LIGNE_2)).toEqual(['1012 NE', '1012 NE']);
    expect(d.refusal(moving(LIGNE_2, '1011'))).toBe('alreadyMoved');
  });

  test('4.1.1 ruling: each pays its own costs, to a hex that all can reach', () => {
    const d = march(
      { [LIGNE]: '1210', [TACON]: '1210' },
      { map: corridor({ terrain: { hedge: ['1211'] } }) },
    );
    expect([reach(d, LIGNE).at(-1), reach(d, LIGNE, TACON).at(-1)]).toEqual(['1213', '1212']);
    expect(d.refusal(moving([LIGNE, TACON], '1213'))).toBe('tooFar');
  });

  test('4.1.1 ruling: each takes its own cheapest way', () => {
    const ground = { terrain: { village: ['1211'], pond: ['1111'] }, elevation: { 2: ['1211'] } };
    const d = march({ [LIGNE]: '1210', [TACON]: '1210' }, { map: ground }).move([LIGNE, TACON], '1212', 'N');
    expect(d.events('moved').map(({ units, path }) => [units, path])).toEqual([
      [[LIGNE], ['1211', '1212']],
      [[TACON], ['1311', '1312', '1212']],
    ]);
  });

  test('4.1.1 ruling: guns may end in an enemy zone with the troops they accompany', () => {
    const d = march({ [LIGNE]: '1412', [TACON]: '1412', [NASSAU]: '1212 S' });
    expect(d.move([TACON, LIGNE], '1312', 'N').at(TACON)).toBe('1312 N');
  });
});

describe('the one-hex minimum', () => {
  const costly = corridor({ terrain: { woods: ['1211'] }, ...water('ravine', ['1210', '1211']) });

  test('4.1.1 takes a unit one hex whatever the cost, and no farther', () => {
    const d = march({ [LIGNE]: '1210' }, { map: costly, ordered: [] });
    expect(reach(d, LIGNE)).toEqual(['1208', '1209', '1210', '1211']);
  });

  test('4.1.1 is not for a second hex', () => {
    expect(march({ [LIGNE]: '1209' }, { map: costly }).refusal(moving(LIGNE, '1211'))).toBe('tooFar');
  });

  test('4.1.1 does not lift the stacking limit', () => {
    const d = march({ [LIGNE]: '1210', [LIGNE_72]: '1211' }, { map: costly, ordered: [] });
    expect(d.refusal(moving(LIGNE, '1211'))).toBe('overstacked');
  });

  test('4.1.1 covers the cost of leaving a zone', () => {
    const d = march({ [LIGNE]: '1210', [NASSAU]: '1209 NW' }, { map: costly, ordered: [] });
    expect(reach(d, LIGNE)).toEqual(['1210', '1211']);
  });
});

describe('turning on the spot', () => {
  test('4.1.1 ruling: is refused in an overstacked hex', () => {
    const d = march({ [LIGNE]: '1212 N', [LIGNE_72]: '1212 N' });
    expect(d.refusal(moving(LIGNE, '1212', 'S'))).toBe('overstacked');
  });

  test('4.1.1 ruling: occupies an objective', () => {
    const d = march({ [LIGNE]: '0912 N' });
    expect(d.events('control')).toEqual([]);
    expect(d.move(LIGNE, '0912', 'S').events('control')).toMatchObject([{ hex: '0912', side: 'french' }]);
  });
});

describe('reduced movement', () => {
  test.each([
    [LIGNE, '', '1212'],
    [LIGNE, ' disordered', '1212'],
    [NASSAU, '', '1212'],
    [CUIRASSIERS, ' disordered', '1213'],
    [CUIRASSIERS, '', '1214'],
    [LANCERS, '', '1214'],
  ])('4.1.2 is half, rounded up: %s%s goes from 1210 to %s', (unit, state, farthest) => {
    const d = march({ [unit]: `1210${state}` }, { map, ordered: [] });
    expect(reach(d, unit).at(-1)).toBe(farthest);
  });

  test('4.1.2 ordered guns have it only if they fired', () => {
    const guns = () => play({ [TACON]: '1210 SE', [NASSAU]: '1207 N' }, { map });
    expect(reach(guns().pass(), TACON).at(-1)).toBe('1214');
    expect(reach(guns().dice(0).fire(TACON, '1207'), TACON).at(-1)).toBe('1212');
  });

  test('4.1.2 reasons for it do not add up', () => {
    const d = activation('charge', { counters: { [LANCERS]: '1210' }, map, ordered: [] }).skip('status');
    expect(reach(d, LANCERS).at(-1)).toBe('1214');
  });
});

describe('other counters and the edge', () => {
  test.each(['1211 N routed', '1211 N'])('4.2 no unit enters or passes an enemy battery at %s', (spec) => {
    const d = march({ [LIGNE]: '1210', [STEVENART]: spec }, { map });
    expect(d.refusal(moving(LIGNE, '1211'))).toBe('enemyHex');
    expect(reach(d, LIGNE).at(-1)).toBe('1210');
  });

  test('4.2 no unit leaves the map by choice', () => {
    const d = march({ [LIGNE]: '2720' }, { edit: alter({ [LIGNE]: { movement: 1 } }) });
    expect(reach(d, LIGNE)).toEqual(['2619', '2620', '2719', '2720']);
  });

  test.each<[string, number, Counters, Ground]>([
    ['one friend', 3, { [LIGNE_72]: '1211' }, {}],
    ['a stack of friends', 3, { [LIGNE_72]: '1211', [TACON]: '1211' }, {}],
    ['a routed friend', 3, { [LIGNE_72]: '1211 routed' }, {}],
    ['a friendly square', 3, { [LIGNE_72]: '1211 square' }, {}],
    ['a friend on a road', 2, { [LIGNE_72]: '1211' }, way('road', '1210', '1211', '1212')],
    ['a commander', 2, { ney: '1211' }, {}],
    ['friends at the start and the end', 2, { [TACON]: '1210', [LIGNE_2]: '1212' }, {}],
  ])('4.2 two hexes past %s cost %d', (_, cost, friends, ground) => {
    const d = march({ [LIGNE]: '1210', ...friends }, { map: corridor(ground) });
    expect(costTo(d, LIGNE, '1212')).toBe(cost);
  });

  test('4.2 each friendly hex passed through costs its +1', () => {
    const d = march({ [LANCERS]: '1210', [LIGNE]: '1211', [LIGNE_2]: '1212' }, { map });
    expect(costTo(d, LANCERS, '1213')).toBe(5);
  });
});
