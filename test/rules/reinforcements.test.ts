import { describe, expect, test } from 'vitest';
import { readBattle, withEdition } from '../../src/battle/index.ts';
import { destinations, routeTo } from '../../src/rules/index.ts';
import { activation, Drill, scenarioDrill } from '../support/drill.ts';
import { EDITION, STANDARD, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const LIGNE_100 = 'foy-100e-ligne';
const LEGER_4 = 'foy-4e-leger';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const SCOTS = 'pack-3-1-scots';
const HEISE = 'pack-art-heise';
const VERDEN = 'best-verden-ldw';
const BREMEN = 'kielmansegge-bremen';

/** Foy's marker, with these units due at a hex. */
const entering = (units: string[], field: Partial<Field> = {}, hex = '2712') =>
  activation('foy', {
    counters: {},
    ...field,
    scenario: { arrivals: [{ turn: 6, hex, counters: units }], ...field.scenario },
  });
const cost = (d: Drill, unit: string, hex: string) => routeTo(d.game, d.unit(unit), d.hex(hex))?.cost;
/** The hexes by which a unit could come on. */
const gates = (d: Drill, unit: string) => {
  const firsts = destinations(d.game, [d.unit(unit)]).map(
    (hex) => routeTo(d.game, d.unit(unit), hex)!.path[0],
  );
  return d.hexNames([...new Set(firsts)]);
};
const way = (kind: 'road' | 'track') => ({
  terrain: { woods: ['2712'] },
  roads: [{ name: kind, kind, hexes: ['2712', '2612'] }],
});

describe('5.2 entering', () => {
  test('5.2 [P] units enter from their own turn on, even if their formation is already in play', () => {
    // The other formations keep away, since idle units would leave no room to enter.
    const data = structuredClone(withEdition(STANDARD.data, EDITION));
    for (const arrival of data.scenarios[1].arrivals)
      if (!arrival.counters.some((id) => id.startsWith('foy'))) arrival.turn = 9;
    const d = new Drill(readBattle(data), 'QB2').skip('deploy').orders().pick('foy');
    expect(d.refusedMove(LIGNE_92, '2712')).toBe('notActivated');
    d.finishTurn().dice(9, 0).orders().pick('foy').until('french move');
    expect(d.move(LIGNE_92, '2512', 'N').at(LIGNE_92)).toBe('2512 N');
  });

  test.each([
    ['clear', {}, 1],
    ['woods', { terrain: { woods: ['2712'] } }, 2],
    ['woods with a road', way('road'), 0.5],
    ['ruling: woods with a track', way('track'), 1],
  ])('5.2 %s: the entry hex is paid for', (_, map, points) => {
    expect(cost(entering([LIGNE_92], { map }), LIGNE_92, '2712')).toBe(points);
  });

  test('5.2 a unit moves on with what the entry hex leaves it', () => {
    const d = entering([LIGNE_92]);
    expect(d.refusedMove(LIGNE_92, '2312')).toBe('tooFar');
    expect(d.move(LIGNE_92, '2412', 'NE').at(LIGNE_92)).toBe('2412 NE');
  });

  test('5.2 each unit or stack pays once more for each that came before; a stack counts once', () => {
    const d = entering([LIGNE_92, LIGNE_93, LIGNE_100, LEGER_4, TACON]);
    const costs = [cost(d, TACON, '2712')];
    costs.push(cost(d.move([LIGNE_92, LIGNE_93], '2412', 'N'), TACON, '2712'));
    costs.push(cost(d.move(LIGNE_100, '2512', 'N'), TACON, '2712'));
    expect(costs).toEqual([1, 2, 3]);
  });

  test('5.2 the queue on a road grows by the road rate', () => {
    const d = entering([LIGNE_92, LIGNE_93], { map: way('road') }).move(LIGNE_92, '2512', 'N');
    expect(cost(d, LIGNE_93, '2712')).toBe(1);
  });

  test('5.2 a friend in the entry hex costs 1 to pass through', () => {
    expect(cost(entering([LIGNE_92], { counters: { [LIGNE_72]: '2712' } }), LIGNE_92, '2612')).toBe(3);
  });

  test('12 [P] all six units of Bachelu can enter QB2 on turn 1, by 2711, which has no road', () => {
    const d = scenarioDrill('QB2').orders().pick('bachelu');
    const parties = [
      [['bachelu-2e-leger', 'bachelu-art-valnet'], '2610'],
      [['bachelu-61e-ligne', 'bachelu-art-deshaulles'], '2611'],
      [['bachelu-72e-ligne'], '2710'],
      [['bachelu-108e-ligne'], '2711'],
    ] as const;
    for (const [units, to] of parties) d.move([...units], to, 'N');
    const entries = d.events('moved').flatMap(({ units, path }) => units.map(() => path[0]));
    expect(entries).toEqual(Array<string>(6).fill('2711'));
  });

  test('5.2 a unit must enter if it can', () => {
    const d = entering([LIGNE_92, LIGNE_93]).move(LIGNE_92, '2412', 'N');
    expect(d.refusal({ type: 'pass' })).toBe('mustEnter');
    expect(d.move(LIGNE_93, '2712', 'N').pass().active).toBe('bystanders-1');
  });

  test('5.2 ruling: one that cannot pay gets no minimum hex; it waits, and the next activation has no queue', () => {
    const d = entering([LIGNE_92, LIGNE_93, LIGNE_100], { map: { terrain: { woods: ['2712'] } } });
    d.move(LIGNE_92, '2512', 'N').move(LIGNE_100, '2712', 'N');
    expect(d.refusedMove(LIGNE_93, '2712')).toBe('cannotEnter');
    expect(d.pass().at(LIGNE_93)).toBe('waiting');
    expect(cost(d.next('foy'), LIGNE_93, '2712')).toBe(2);
  });

  test('5.2 one that finds no room waits: friends do not open another entry hex', () => {
    const map = { terrain: { pond: ['2711', '2713', '2611', '2612'] } };
    const d = entering([LIGNE_92], { counters: { [LIGNE_72]: '2712', [LIGNE_93]: '1212' }, map });
    expect(d.refusedMove(LIGNE_92, '2712')).toBe('overstacked');
    expect(d.pass().at(LIGNE_92)).toBe('waiting');
  });

  test('5.2 a unit may attack in the activation in which it enters, without a test', () => {
    const d = entering([LIGNE_92], { counters: { [JAGERS]: '2412 S' } })
      .move(LIGNE_92, '2512', 'N')
      .pass();
    expect(d.dice(5).shock(LIGNE_92, '2412').events('shock')).toHaveLength(1);
  });
});

describe('5.2 blocked entries', () => {
  test.each([
    ['an enemy that faces away', { [JAGERS]: '2612 N' }, ['2712']],
    ['an enemy commander', { wellington: '2712' }, ['2712']],
    ['enemy guns next to it', { [BIJLEVELD]: '2612 S' }, ['2712']],
    ['an enemy in it', { [JAGERS]: '2712 N' }, ['2711', '2713']],
    ['a routed enemy in it', { [JAGERS]: '2712 routed' }, ['2711', '2713']],
    ['an enemy zone on it and on one side', { [JAGERS]: '2612 S' }, ['2711']],
    ['that zone, and a friend in it', { [JAGERS]: '2612 S', [LIGNE_72]: '2712' }, ['2711']],
    ['an enemy square in it', { [JAGERS]: '2712 N square' }, ['2710', '2714']],
  ])('5.2 the ways in for 2712, with %s', (_, counters, hexes) => {
    expect(gates(entering([LIGNE_92], { counters }), LIGNE_92)).toEqual(hexes);
  });

  test('5.2 a substitute is a hex that the unit can enter, which differs by arm', () => {
    const map = { terrain: { woods: ['2711'], pond: ['2713'] } };
    const d = entering([LIGNE_92, TACON], { counters: { [JAGERS]: '2712 N' }, map });
    expect([gates(d, LIGNE_92), gates(d, TACON)]).toEqual([['2711'], ['2710', '2714']]);
  });

  test('5.2 a substitute is never in column 05 while that is banned', () => {
    const counters = { [JAGERS]: '2706 N' };
    const scenario = { bans: [{ side: 'french' as const, column: 5, untilTurn: 6 }] };
    expect(gates(entering([LIGNE_92], { counters, scenario }, '2706'), LIGNE_92)).toEqual(['2707']);
  });

  test('5.2 ruling: the cheapest substitute for the destination is used, and each has its own queue', () => {
    const d = entering([LIGNE_92, LIGNE_93], { counters: { [JAGERS]: '2712 N' } }).move(
      LIGNE_92,
      '2715',
      'N',
    );
    expect(d.events('moved')[0].path).toEqual(['2713', '2714', '2715']);
    expect([cost(d, LIGNE_93, '2713'), cost(d, LIGNE_93, '2711')]).toEqual([2, 1]);
  });

  test('5.2 ruling: a corner hex lies on both its edges', () => {
    const d = entering([LIGNE_92], { counters: { [JAGERS]: '2701 S' } }, '2701');
    expect(gates(d, LIGNE_92)).toEqual(['2601', '2702']);
  });
});

/** Idle troops stay where they came on, and at their own pace they would block the entry hex. */
const NIMBLE = readBattle({
  ...STANDARD.data,
  units: STANDARD.data.units.map((unit) => ({ ...unit, goodOrder: { ...unit.goodOrder, movement: 8 } })),
});

describe.each([
  { first: 'pack', second: 'best', turn: 5, pair: 'picton', leader: SCOTS, follower: VERDEN },
  {
    first: 'halkett',
    second: 'kielmansegge',
    turn: 6,
    pair: 'alten',
    leader: 'halkett-33-york',
    follower: BREMEN,
  },
  {
    first: 'maitland',
    second: 'byng',
    turn: 8,
    pair: 'cooke',
    leader: 'maitland-2-1-guards',
    follower: 'byng-2-2-guards',
  },
])('5.2 $first before $second', ({ first, second, turn, pair, leader, follower }) => {
  const alliedPick = (on: number, scenario: 'QB1' | 'QB2' = 'QB1') =>
    new Drill(NIMBLE, scenario).skip('deploy').toTurn(on).dice(0, 9).orders();

  test.each([
    ['QB1', first, second],
    ['QB1', second, first],
    ['QB2', second, first],
  ] as const)('5.2 [P] in %s, with the markers played as %s then %s', (scenario, one, other) => {
    const d = alliedPick(turn, scenario).pick(one);
    expect([d.active, d.refusedMove(follower, '0112')]).toEqual([first, 'notActivated']);
    expect(d.next(other).active).toBe(second);
  });

  test('5.2 [P] the order holds for markers drawn, and the second waits if the other marker is last', () => {
    const d = alliedPick(turn).pick('weimar');
    d.draws(...d.cup.filter((id) => id !== first)).finishTurn();
    expect([leader, follower].map((id) => d.at(id) === 'waiting')).toEqual([false, true]);
  });

  test('5.2 after the turn of arrival each marker activates its own formation', () => {
    expect(alliedPick(turn + 1).pick(second).active).toBe(second);
  });

  test('5.2 under a division marker no unit of the second enters while one of the first could', () => {
    const arrivals = [{ turn: 5, hex: '0112', counters: [leader, follower] }];
    const d = activation(pair, { counters: {}, scenario: { arrivals, entryOrder: [[first, second]] } });
    expect(d.refusedMove(follower, '0112')).toBe('entryOrder');
    expect(d.move(leader, '0312', 'S').move(follower, '0112', 'S').at(follower)).toBe('0112 S');
  });
});

test('5.2 under a division marker the second formation enters once no unit of the first can', () => {
  const arrivals = [{ turn: 5, hex: '0112', counters: [HEISE, VERDEN] }];
  const d = activation('picton', {
    counters: {},
    scenario: { arrivals, entryOrder: [['pack', 'best']] },
    edit: (data) => void (data.charts.terrain.clear.guns = 5),
  });
  expect([d.move(VERDEN, '0112', 'S').pass().at(VERDEN), d.at(HEISE)]).toEqual(['0112 S', 'waiting']);
});
