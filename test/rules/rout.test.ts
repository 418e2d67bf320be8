import { describe, expect, test } from 'vitest';
import {
  CAMERON,
  CORNWALL,
  corridor,
  DESHAULLES,
  DRAGOONS,
  fight,
  HEISE,
  JAGERS,
  LIGNE,
  losses,
  MILICE,
  NASSAU,
  play,
  row,
  STEVENART,
  TACON,
  tests,
  VALNET,
  way,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';

/** A shot from two rows away at the first counter: a roll of 9 takes a step, one of 5 calls for tests. */
function shell(counters: Counters, rolls: number[], setting?: Setting) {
  const [[id, spec]] = Object.entries(counters);
  const target = spec.slice(0, 4);
  const [gun, rows, facing] = id.startsWith('foy') ? [HEISE, -2, 'S'] : [VALNET, 2, 'N'];
  const post = String(Number(target) + rows * 100).padStart(4, '0');
  return play({ [gun]: `${post} ${facing}`, ...counters }, setting)
    .dice(...rolls)
    .fire(gun, target);
}

/** Where a unit is once it has routed in a hex. */
const flight = (unit: string, hex: string, others: Counters = {}, map: Ground = {}) =>
  shell({ [unit]: `${hex} disordered`, ...others }, [9], { map }).at(unit);

describe('steps and tests', () => {
  test.each([
    ['1212 S', '1212 S disordered'],
    ['1212 S disordered', '1011 routed'],
    ['1212 routed', 'eliminated'],
  ])('10.1 a step lost takes a unit from %s to %s', (before, after) => {
    expect(shell({ [NASSAU]: before }, [9]).at(NASSAU)).toBe(after);
  });

  test.each([
    ['1212 S', 5, '1212 S'],
    ['1212 S', 6, '1212 S disordered'],
    ['1212 S disordered', 4, '1212 S disordered'],
    ['1212 S disordered', 5, '1011 routed'],
  ])('10.2 a unit at %s that tests with a %d ends at %s', (before, roll, after) => {
    expect(shell({ [NASSAU]: before }, [5, roll]).at(NASSAU)).toBe(after);
  });

  test('10.2 a routed unit runs instead of testing', () => {
    const d = shell({ [NASSAU]: '1212 routed' }, [5]);
    expect([d.at(NASSAU), tests(d)]).toEqual(['1011 routed', []]);
  });

  test.each([
    ['test', [5, 9, 9]],
    ['lose a step', [9]],
  ])('10.2 ruling: the units of a hex %s in the order of their ids, each running at once', (_, rolls) => {
    const d = shell({ [NASSAU]: '1212 disordered', [JAGERS]: '1212 disordered' }, rolls);
    const order = d.game
      .events!.map(({ type }) => type)
      .filter((type) => type === 'step' || type === 'moved');
    expect(order).toEqual(['step', 'moved', 'step', 'moved']);
    expect(where(d, JAGERS, NASSAU)).toEqual(['1011 routed', '1012 routed']);
  });
});

describe('how far a unit runs', () => {
  test.each([
    ['[P] an Allied unit runs north', NASSAU, '1011'],
    ['[P] a French unit runs south, 3 points being reduced to 2', LIGNE, '1411'],
    ['cavalry runs with 7 points reduced to 4', DRAGOONS, '0810'],
  ])('10.4 %s', (_, unit, to) => {
    expect(flight(unit, '1212')).toBe(`${to} routed`);
  });

  test.each<[string, string, Counters, Ground]>([
    ['pays for terrain', '1112', {}, { terrain: { woods: row(11) } }],
    ['pays at least 1 a hex on a road', '1011', {}, way('road', '1212', '1112', '1012', '0912', '0812')],
    [
      'takes a road through woods',
      '1012',
      {},
      { terrain: { woods: row(11) }, ...way('road', '1212', '1113', '1012') },
    ],
    ['pays nothing for friends', '1011', { [CORNWALL]: '1112', [CAMERON]: '1113' }, {}],
    ['pays nothing for leaving a zone', '1011', { [LIGNE]: '1312 N' }, {}],
    ['never enters an enemy zone', '1111', { [LIGNE]: '1012 S' }, {}],
    ['never enters an enemy-held hex', '1111', { [TACON]: '1112', [DESHAULLES]: '1113' }, {}],
  ])('10.4 a run %s', (_, to, others, map) => {
    expect(flight(NASSAU, '1212', others, map)).toBe(`${to} routed`);
  });

  test('10.4 a unit can always go one hex', () => {
    expect(flight(STEVENART, '1212', {}, { terrain: { hedge: row(11) } })).toBe('1112 routed');
  });

  test('10.4 in step E.1 routed units run with full movement, in the order of their ids', () => {
    const counters = { [LIGNE]: '2012', [NASSAU]: '1212 routed', [JAGERS]: '1212 routed' };
    // Without markers they never test to rally.
    const d = play(counters, { scenario: { markersFromTurn: { foy: [1, 99] } } }).finishTurn();
    expect(where(d, JAGERS, NASSAU)).toEqual(['0911 routed', '0912 routed']);
  });
});

describe('the map edge', () => {
  test.each<[string, string, string, Ground]>([
    [NASSAU, '0112', 'eliminated', {}],
    [NASSAU, '0212', 'eliminated', {}],
    [NASSAU, '0312', '0111 routed', {}],
    [NASSAU, '0212', '0112 routed', { terrain: { woods: row(1) } }],
    [NASSAU, '0312', '0111 routed', way('road', '0312', '0212', '0112')],
    [LIGNE, '2612', 'eliminated', {}],
    [LIGNE, '2512', '2711 routed', {}],
  ])(
    '10.4 [P] %s leaves by its own edge only with a point to spare: from %s, %s',
    (unit, hex, after, map) => {
      expect(flight(unit, hex, {}, map)).toBe(after);
    },
  );

  test('10.4 no unit leaves by a side edge', () => {
    expect(flight(NASSAU, '1201')).toBe('1001 routed');
  });
});

describe('where a run ends', () => {
  const ROUND = ['1113', '1211', '1213', '1313'];
  /** The 92e has 1212 in its zone, and 1112 is the only other hex. */
  const cornered = (others: Counters) =>
    flight(
      NASSAU,
      '1212',
      { [LIGNE]: '1312 N', ...others },
      { terrain: { pond: [...ROUND, '1011', '1012', '1111'] } },
    );

  test('10.4 in its own hex if there is no better', () => {
    expect(flight(NASSAU, '1212', {}, { terrain: { pond: [...ROUND, '1112', '1312'] } })).toBe('1212 routed');
  });

  test.each<[string, string, Counters]>([
    ['empty', '1112 routed', {}],
    ['held by one routed friend', '1112 routed', { [JAGERS]: '1112 routed' }],
    ['held by two routed friends', 'eliminated', { [JAGERS]: '1112 routed', [MILICE]: '1112 routed' }],
    ['held by an unrouted friend', 'eliminated', { [JAGERS]: '1112' }],
  ])('10.4 when the only hex outside zones is %s: %s', (_, after, others) => {
    expect(cornered(others)).toBe(after);
  });

  test('10.4 on an empty hex rather than on a routed friend who is nearer home', () => {
    const friends = { [JAGERS]: '1011 routed', [MILICE]: '1012 routed', [CORNWALL]: '1013 routed' };
    expect(flight(NASSAU, '1212', friends)).toBe('1111 routed');
  });

  test('10.4 never in the hex just shocked', () => {
    const map = corridor({ terrain: { village: ['1211'], pond: ['1212'] } });
    const d = fight({ [LIGNE]: '1210 NW', [NASSAU]: '1211 routed' }, { map })
      .dice(5)
      .shock(LIGNE, '1211');
    expect(losses(d)).toEqual([`${NASSAU} noRun`]);
  });

  test('10.4 where the edge is cheapest to reach, not where it is nearest', () => {
    const pond = row(9).filter((hex) => hex !== '0917');
    expect(flight(NASSAU, '1212', {}, { terrain: { pond } })).toBe('1013 routed');
    expect(flight(NASSAU, '1212', {}, { terrain: { pond: [...pond, '1014'] } })).toBe('1114 routed');
  });

  test('10.4 that cost is the one for its own arm: guns make for the gap in a wood, infantry does not', () => {
    const map = { terrain: { woods: row(9).filter((hex) => hex !== '0917') } };
    expect([flight(STEVENART, '1212', {}, map), flight(NASSAU, '1212', {}, map)]).toEqual([
      '1013 routed',
      '1011 routed',
    ]);
  });

  test('10.4 counters beyond its reach do not change that cost', () => {
    expect(flight(NASSAU, '1212', { [CORNWALL]: '0911', [CAMERON]: '0912' })).toBe('1011 routed');
  });

  test('10.4 then farthest from the nearest enemy unit, before the lowest hex number', () => {
    expect(flight(NASSAU, '1212', { [TACON]: '1009' })).toBe('1013 routed');
  });

  test.each([
    [4, '1408 routed'],
    [5, '1406 routed'],
  ])('10.4 ruling: the cost to the edge honours the ban on column 05: on turn %d, %s', (turn, after) => {
    const pond = row(15).filter((hex) => hex !== '1505' && hex !== '1511');
    expect(shell({ [LIGNE]: '1207 disordered' }, [9], { map: { terrain: { pond } }, turn }).at(LIGNE)).toBe(
      after,
    );
  });
});
