import { describe, expect, test } from 'vitest';
import { ALLIED } from '../../src/battle/index.ts';
import { groupsOf } from '../../src/rules/index.ts';
import { activation, drill, scenarioDrill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const NASSAU = 'weimar-2-2-nassau';
const DRAGONS = 'van-merlen-5e-dragons';
const CORNWALL = 'kempt-32-cornwall';
const CAMERON = 'kempt-79-cameron';
const SCOTS = 'pack-3-1-scots';
const VERDEN = 'best-verden-ldw';

const PAIRS = [
  { pair: 'perponcher', turn: 5, initiative: 4, formations: ['bijlandt', 'van-merlen', 'weimar'] },
  { pair: 'picton', turn: 6, initiative: 5, formations: ['best', 'kempt', 'pack'] },
  { pair: 'alten', turn: 7, initiative: 4, formations: ['halkett', 'kielmansegge'] },
  { pair: 'brunswick', turn: 8, initiative: 4, formations: ['brunswick-cavalry', 'specht', 'von-buttlar'] },
  { pair: 'cooke', turn: 9, initiative: 5, formations: ['byng', 'maitland'] },
];

/** A real scenario at the Allies' pick, after the first turn. */
const alliedPick = (scenario: 'QB1' | 'QB2', turn: number, pair: string | null) =>
  scenarioDrill(scenario).toTurn(turn).dice(0, 9).orders({}, { pair });

describe.each(['QB1', 'QB2'] as const)('2.1.3 the five pairs in %s', (scenario) => {
  test.each(PAIRS.slice(1))('2.1.3 [P] $pair is refused on the turn before turn $turn', ({ pair, turn }) => {
    expect(
      scenarioDrill(scenario)
        .toTurn(turn - 1)
        .refusedOrders('allied', { pair }),
    ).toBe('pairUnavailable');
  });

  test.each(PAIRS)(
    '2.1.3 [P] on turn $turn the two $pair markers replace all of $formations',
    ({ pair, turn, formations }) => {
      const others = alliedPick(scenario, turn, null).markers.filter((id) => !formations.includes(id));
      expect(alliedPick(scenario, turn, pair).markers).toEqual([...others, pair, pair].sort());
    },
  );

  test.each(PAIRS)(
    '2.1.3 [P] $pair may be picked, and each marker activates the whole division',
    ({ pair, turn, formations }) => {
      const d = alliedPick(scenario, turn, pair);
      const division = d.game.battle.data.units.filter(({ formation }) => formations.includes(formation));
      const ids = division.map(({ id }) => id).sort();
      expect(d.refusal({ type: 'pick', marker: formations[0] })).toBe('markerNotPickable');
      expect([d.pick(pair).activated, d.next(pair).activated]).toEqual([ids, ids]);
    },
  );
});

describe('2.1.3 Perponcher before van Merlen', () => {
  test.each(['QB1', 'QB2'] as const)(
    '2.1.3 [P] Perponcher is available on the first turn of %s',
    (scenario) => {
      const { markers } = scenarioDrill(scenario).orders({}, { pair: 'perponcher' });
      expect(markers.filter((id) => !['bachelu', 'foy', 'pire'].includes(id))).toEqual([
        'perponcher',
        'perponcher',
      ]);
    },
  );

  test('2.1.3 [P] on turn 4 Perponcher covers Bijlandt and Weimar, and van Merlen keeps his own marker', () => {
    const d = alliedPick('QB1', 4, 'perponcher');
    expect(d.markers.filter((id) => ['bijlandt', 'weimar', 'van-merlen'].includes(id))).toEqual([
      'van-merlen',
    ]);
    expect(d.pick('perponcher').activated).toHaveLength(12);
    expect(d.skip('status', 'fire').refusedMove(DRAGONS, '0420')).toBe('notActivated');
    expect(d.next('van-merlen').move(DRAGONS, '0420', 'S').at(DRAGONS)).toBe('0420 S');
  });
});

describe('2.1.3 a division in play', () => {
  const PICTON = { [CORNWALL]: '1212', [SCOTS]: '1214', [VERDEN]: '1219' };

  test('2.1.3 [P] only the Allies put in a pair, and only that of a division', () => {
    const d = drill({ counters: { ...PICTON, [LIGNE_92]: '2012' } });
    expect(d.refusedOrders('french', { pair: 'picton' })).toBe('pairUnavailable');
    for (const pair of ['kempt', 'orange'])
      expect(d.refusedOrders('allied', { pair })).toBe('pairUnavailable');
  });

  test('2.1.3 [P] one pair a turn at most: none is slipped in among the special markers', () => {
    const d = drill({ counters: { ...PICTON, [JAGERS]: '0505' } });
    expect(d.refusedOrders('allied', { pair: 'picton', specials: ['perponcher'] })).toBe(
      'specialUnavailable',
    );
  });

  test('2.1.3 [P] the division is one formation for groups, and still splits when spread out', () => {
    const d = drill({ counters: PICTON });
    const groups = (pair: number | null) =>
      groupsOf(d.game, ALLIED, pair).map(({ units }) => d.unitIds(units));
    expect(groups(null)).toEqual([[VERDEN], [CORNWALL], [SCOTS]]);
    expect(groups(d.marker('picton'))).toEqual([[VERDEN], [CORNWALL, SCOTS]]);
    expect(groups(d.marker('perponcher'))).toEqual(groups(null));
  });

  test('2.1.3 [P] one order serves a group of several formations', () => {
    const d = activation('picton', { counters: PICTON, ordered: [SCOTS] });
    expect(d.statuses).toEqual([`${VERDEN} unordered`, `${CORNWALL} ${SCOTS} ordered`]);
  });

  test('2.1.3 [P] that order holds under a special marker too', () => {
    const d = drill({ counters: { [JAGERS]: '1112', [NASSAU]: '1111', [LIGNE_92]: '1312' } });
    d.orders({}, { pair: 'perponcher', specials: ['orange'], groups: [JAGERS] }).next('orange');
    expect(d.move(NASSAU, '1011', 'S').statuses.at(-1)).toBe(`${NASSAU} ordered`);
  });

  test('2.1.3 [P] the division is not one formation for stacking', () => {
    expect(activation('picton', { counters: PICTON }).refusedMove(SCOTS, '1212')).toBe('overstacked');
  });

  test('2.1.3 [P] a demoralised formation is activated by both markers', () => {
    const d = drill({ counters: { ...PICTON, [CAMERON]: '0505 eliminated' } }).toTurn(7);
    expect(d.events('demoralised')).toMatchObject([{ formation: 'kempt', demoralised: true }]);
    d.dice(0, 9).orders({}, { pair: 'picton' }).pick('picton').skip('status').move(CORNWALL, '1312', 'S');
    expect(d.next('picton').skip('status').move(CORNWALL, '1412', 'S').at(CORNWALL)).toBe('1412 S');
  });

  test('2.1.3 a pair may be used turn after turn, and lasts one turn', () => {
    const d = drill({ counters: PICTON }).toTurn(7);
    const markers = ['picton', 'picton', null].map((pair) => {
      const { markers } = d.dice(0, 9).orders({}, { pair });
      d.finishTurn();
      return markers.join(' ');
    });
    expect(markers).toEqual(['picton picton', 'picton picton', 'best best kempt kempt pack pack']);
  });

  test.each(PAIRS)(
    '2.1.3 a group tests against $initiative under $pair',
    ({ pair, initiative, formations }) => {
      const unit = STANDARD.data.units.find(({ formation }) => formation === formations[0])!.id;
      const d = activation(pair, { counters: { [unit]: '1212' }, ordered: [] })
        .dice(initiative)
        .test(unit);
      expect(d.events('test')).toMatchObject([{ rating: initiative, passed: true }]);
    },
  );

  test('2.1.3 ruling: a division with no unit left has no pair; one unit is enough', () => {
    const d = drill({
      counters: { [CORNWALL]: '1212 eliminated', [SCOTS]: '1215 eliminated', [JAGERS]: '0505' },
    });
    expect(d.refusedOrders('allied', { pair: 'picton' })).toBe('pairUnavailable');
    expect(d.orders({}, { pair: 'perponcher' }).markers).toEqual(['perponcher', 'perponcher']);
  });
});
