import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH, POINT, type Side } from '../../src/battle/index.ts';
import { allowanceOf, groupsOf, orderOptions } from '../../src/rules/index.ts';
import { activation, drill, scenarioDrill, type Drill } from '../support/drill.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const LIGNE_100 = 'foy-100e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const LIGNE_3 = 'jerome-3e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BELGE = 'bijlandt-7e-ligne-belge';
const NASSAU = 'weimar-2-2-nassau';
const CORNWALL = 'kempt-32-cornwall';
const SCOTS = 'pack-3-1-scots';
const VERDEN = 'best-verden-ldw';
const BREMEN = 'kielmansegge-bremen';
const LEIB = 'von-buttlar-leib-bat';

const groups = (d: Drill, side: Side = FRENCH) =>
  groupsOf(d.game, side, null).map(({ units }) => d.unitIds(units));

describe('2.3 groups', () => {
  test.each([
    ['1215', [[LIGNE_92, LIGNE_93]]],
    ['1216', [[LIGNE_92], [LIGNE_93]]],
  ])(
    '2.3 [P] near units form a group; in the first edition distance 3 joins one and 4 does not: 1212 and %s',
    (hex, expected) => {
      expect(groups(drill({ counters: { [LIGNE_92]: '1212', [LIGNE_93]: hex }, options: [] }))).toEqual(
        expected,
      );
    },
  );

  test.each([
    ['guns', TACON, '1215', 1],
    ['a disordered unit', LIGNE_100, '1215 disordered', 1],
    ['a routed unit', LIGNE_100, '1215 routed', 2],
    ['another formation', LIGNE_72, '1215', 3],
    ['a commander', 'ney', '1215', 2],
    ['an enemy', JAGERS, '1215', 2],
  ])(
    '2.3 groups chain through unrouted units of the formation: %s (%s at %s) makes %i',
    (_, link, where, count) => {
      expect(
        groups(drill({ counters: { [LIGNE_92]: '1212', [link]: where, [LIGNE_93]: '1218' } })),
      ).toHaveLength(count);
    },
  );

  test('2.3 groups hold for the turn, however their units move, and are formed anew in the next', () => {
    const d = activation('foy', {
      counters: { [LIGNE_92]: '1212', [LIGNE_93]: '1215', [LIGNE_100]: '1812' },
      ordered: [LIGNE_92],
    });
    d.pass().move(LIGNE_92, '1612', 'N').next('foy').pass();
    expect([LIGNE_92, LIGNE_93, LIGNE_100].map((id) => d.reach(id))).toEqual([4, 4, 2]);
    expect(groups(d.finishTurn())).toEqual([[LIGNE_100, LIGNE_92], [LIGNE_93]]);
  });

  test('2.3 a unit routed in phase A takes no order, and once rallied is an unordered group of its own', () => {
    const d = drill({ counters: { [LIGNE_92]: '1212', [LIGNE_93]: '1213 routed' } });
    expect(d.refusedOrders('french', { groups: [LIGNE_93] })).toBe('notOrderable');
    d.orders({ groups: [LIGNE_92] })
      .dice(0)
      .next('foy');
    expect(d.dice(9).test(LIGNE_93).events('test').at(-1)).toMatchObject({
      kind: 'initiative',
      units: [LIGNE_93],
    });
    expect([d.reach(LIGNE_92), d.reach(LIGNE_93)]).toEqual([4, null]);
  });

  test('2.3 units that enter are a further group, which lends no order to those they join', () => {
    const arrivals = [{ turn: 6, hex: '2712', counters: [LIGNE_93] }];
    const d = activation('foy', { counters: { [LIGNE_92]: '2612' }, scenario: { arrivals }, ordered: [] });
    d.pass().move(LIGNE_93, '2712', 'N').next('foy').pass();
    expect([d.reach(LIGNE_92), d.reach(LIGNE_93)]).toEqual([2, 4]);
    expect(groups(d.finishTurn())).toEqual([[LIGNE_92, LIGNE_93]]);
  });
});

describe.each([
  {
    side: 'french',
    commander: 'ney',
    rating: 3,
    range: 6,
    units: [LIGNE_92, LIGNE_72, LIGNE_3, LANCIERS],
    mate: LIGNE_93,
  },
  {
    side: 'allied',
    commander: 'wellington',
    rating: 4,
    range: 8,
    units: [JAGERS, NASSAU, CORNWALL, SCOTS, VERDEN],
    mate: BELGE,
  },
] as const)('2.4 the orders of $commander', ({ side, commander, rating, range, units, mate }) => {
  const [first, second] = units;
  const row = Object.fromEntries(units.map((id, i) => [id, `120${i + 1}`]));
  /** The hex at this distance from the commander's. */
  const away = (distance: number) => `${1201 + distance}`;
  const led = (counters: Record<string, string> = {}) =>
    drill({ counters: { [commander]: '1201', ...row, ...counters } });
  const sealed = (d: Drill, ordered: readonly string[]) =>
    d
      .seal(side, { groups: [...ordered] })
      .events('planned')
      .at(-1)!.orders.groups.length;

  test(`2.4 he orders ${rating} groups and no more`, () => {
    expect(led().refusedOrders(side, { groups: [...units] })).toBe('tooManyOrders');
    expect(sealed(led(), units.slice(1))).toBe(rating);
  });

  test('2.4 ruling: he may give fewer orders, or none', () => {
    expect([sealed(led(), [first]), sealed(led(), [])]).toEqual([1, 0]);
  });

  test(`2.4 his range is ${range} hexes`, () => {
    expect(sealed(led({ [first]: away(range) }), [first])).toBe(1);
    expect(led({ [first]: away(range + 1) }).refusedOrders(side, { groups: [first] })).toBe(
      'outOfCommandRange',
    );
  });

  test('2.4 one unit within range brings in its whole group, which takes one order only', () => {
    const d = led({ [first]: away(range), [mate]: away(range + 3) });
    expect(d.refusedOrders(side, { groups: [first, mate] })).toBe('groupOrderedTwice');
    expect(sealed(d, [mate])).toBe(1);
  });

  test.each([
    ['he is not on the map', {}],
    ['no group is in his range', { [commander]: '2720' }],
    ['ruling: only a routed unit is in his range', { [commander]: '2720', [mate]: '2719 routed' }],
  ])('2.4 %s: one order, at any range', (_, counters) => {
    const d = drill({ counters: { ...row, ...counters } });
    expect(d.refusedOrders(side, { groups: [first, second] })).toBe('tooManyOrders');
    expect(sealed(d, [first])).toBe(1);
  });

  test('2.4 ruling: a unit ordered free does not count as a group in his range', () => {
    const d = drill({
      counters: { ...row, [commander]: '2720', [mate]: '2719' },
      scenario: { orderedAtStart: [mate] },
    });
    expect(d.refusedOrders(side, { groups: [first, second] })).toBe('tooManyOrders');
    expect(sealed(d, [first])).toBe(1);
  });
});

describe('2.4 limits and free orders', () => {
  test.each([
    ['QB1', [1, 1, 4]],
    ['QB2', [1, 1, 1, 1, 4]],
  ] as const)(
    '2.4 [P] in %s the Allies have one order until turn 4, then Wellington’s four',
    (scenario, expected) => {
      const d = scenarioDrill(scenario);
      const counts = [];
      while (d.game.position.turn < 4) {
        counts.push(orderOptions(d.game, ALLIED).orders);
        d.toTurn(d.game.position.turn + 1);
      }
      counts.push(orderOptions(d.game, ALLIED).orders);
      d.dice(0, 0).orders().until('allied commander').act({ type: 'commander', to: '1208' });
      expect([...counts, orderOptions(d.game, ALLIED).orders]).toEqual(expected);
    },
  );

  test('2.4 until turn 4 the one Allied order has any range, even with Wellington on the map', () => {
    const d = drill({ turn: 4, counters: { wellington: '1201', [JAGERS]: '1202', [NASSAU]: '1220' } });
    expect(d.refusedOrders('allied', { groups: [JAGERS, NASSAU] })).toBe('tooManyOrders');
    expect(d.orders({}, { groups: [NASSAU] }).next('weimar').statuses).toEqual([`${NASSAU} ordered`]);
  });

  test('2.4 [P] Wellington’s four orders may go to groups of a division as well as of formations', () => {
    const counters = {
      wellington: '1201',
      [CORNWALL]: '1202',
      [SCOTS]: '1203',
      [JAGERS]: '1204',
      [NASSAU]: '1205',
    };
    const d = drill({ counters: { ...counters, [LEIB]: '1206', [BREMEN]: '1207' } });
    const orders = { pair: 'picton', groups: [SCOTS, JAGERS, NASSAU, LEIB] };
    expect(d.refusedOrders('allied', { ...orders, groups: [...orders.groups, BREMEN] })).toBe(
      'tooManyOrders',
    );
    expect(d.orders({}, orders).next('picton').statuses).toEqual([`${CORNWALL} ${SCOTS} ordered`]);
  });

  test('2.4 no order goes to an enemy, nor to a unit off the map', () => {
    const d = scenarioDrill('QB1').toTurn(4);
    for (const unit of [JAGERS, LIGNE_3])
      expect(d.refusedOrders('french', { groups: [unit] })).toBe('notOrderable');
  });

  test('2.4 units that enter are ordered free for that whole turn, and not the next', () => {
    const arrivals = [{ turn: 6, hex: '2712', counters: [LIGNE_92] }];
    const d = activation('foy', { counters: {}, scenario: { arrivals } }).move(LIGNE_92, '2412', 'N');
    expect(d.next('foy').reach(LIGNE_92)).toBe(4);
    expect(d.finishTurn().dice(9, 0).orders().pass().reach(LIGNE_92)).toBe(2);
  });

  test('2.4 a unit that enters after its turn is ordered free in the turn in which it does', () => {
    const arrivals = [{ turn: 2, hex: '2712', counters: [LIGNE_92] }];
    const d = activation('foy', { counters: {}, scenario: { arrivals } });
    expect(d.move(LIGNE_92, '2412', 'N').next('foy').reach(LIGNE_92)).toBe(4);
  });

  test('2.4 [P] the 7e ligne belge is ordered free on the first turn of QB1, apart from its neighbours', () => {
    const d = scenarioDrill('QB1');
    expect(d.refusedOrders('allied', { groups: [BELGE] })).toBe('notOrderable');
    d.orders().pick('foy').next('bijlandt').until('allied move');
    expect(
      [BELGE, 'bijlandt-7e-milice-hollandaise'].map((id) => allowanceOf(d.game, d.unit(id)) / POINT),
    ).toEqual([4, 2]);
    d.finishTurn().dice(0, 9).orders().pick('bijlandt');
    expect(allowanceOf(d.game, d.unit(BELGE)) / POINT).toBe(2);
  });
});
