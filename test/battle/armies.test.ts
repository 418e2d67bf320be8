import { describe, expect, test } from 'vitest';
import { STANDARD } from '../support/field.ts';

const { data } = STANDARD;
const ids = (items: { id: string }[]) => items.map(({ id }) => id).sort();

describe('the order of battle', () => {
  test.each([
    ['bachelu', ['2e léger', '61e ligne', '72e ligne', '108e ligne', 'art Deshaulles', 'art Valnet']],
    ['foy', ['92e ligne', '93e ligne', '4e léger', '100e ligne', 'art Tacon']],
    ['pire', ['1er chasseurs', '6e chasseurs', '5e lanciers', '6e lanciers', 'art Gronnier']],
    ['jerome', ['1er léger', '3e ligne', '1er ligne', '2e ligne', 'art Meunier']],
    ['lef-desn', ['1er lanciers', '2e lanciers']],
    ['lheritier', ['8e cuirassiers', '11e cuirassiers']],
    ['weimar', ['1/2 Nassau', '2/2 Nassau', '3/2 Nassau', '1/28 Orange', '2/28 Orange', 'art Stevenart']],
    [
      'bijlandt',
      [
        '27 Jagers hollandais',
        '5e milice hollandaise',
        '7e milice hollandaise',
        '8e milice hollandaise',
        '7e ligne belge',
        'art Bijleveld',
      ],
    ],
    ['van-merlen', ['5e dragons', '6e hussards']],
    ['kempt', ['28 N. Gloucester', '32 Cornwall', '79 Cameron', '95 rifles']],
    ['pack', ['3/1 Scots', '42 Highlanders', '2/44 E. Sussex', '1/92 Gordon', 'art Heise']],
    ['best', ['Verden Ldw', 'Lunebourg Ldw', 'Osterode Ldw', 'Munden Ldw']],
    ['halkett', ['2/30 Cambridge', '33 York', '2/69 Lincoln', '2/73 Highland']],
    ['kielmansegge', ['Verden', 'Bremen', 'York', 'Lunebourg', 'Groenhagen', 'Jagers']],
    ['von-buttlar', ['Leib bat', '1 Bat leg', '2 Bat leg', '3 Bat leg']],
    ['specht', ['1 Bat ligne', '2 Bat ligne', '3 Bat ligne']],
    ['brunswick-cavalry', ['2 Hussards', '2 Uhlans']],
    ['maitland', ['2/1 Guards', '3/1 Guards']],
    ['byng', ['2/2 Guards', '2/3 Guards', 'art Adye']],
  ])('0.3 [P] the units of %s', (id, names) => {
    expect(data.units.filter(({ formation }) => formation === id).map(({ name }) => name)).toEqual(names);
  });

  test('0.3 [P] there are no others, and each is of the arm that its name tells', () => {
    const armByName = (name: string) =>
      name.startsWith('art ')
        ? 'artillery'
        : /chasseurs|lanciers|cuirassiers|dragons|hussards|uhlans/i.test(name)
          ? 'cavalry'
          : 'infantry';
    expect([data.formations.length, data.units.length]).toEqual([19, 76]);
    expect(data.units.filter(({ name, type }) => !type.endsWith(armByName(name)))).toEqual([]);
  });

  test('0.3 [P] the five divisions', () => {
    const members = data.divisions.map(({ id }) => [
      id,
      ids(data.formations.filter(({ division }) => division === id)),
    ]);
    expect(Object.fromEntries(members)).toEqual({
      cooke: ['byng', 'maitland'],
      perponcher: ['bijlandt', 'van-merlen', 'weimar'],
      alten: ['halkett', 'kielmansegge'],
      picton: ['best', 'kempt', 'pack'],
      brunswick: ['brunswick-cavalry', 'specht', 'von-buttlar'],
    });
  });

  test.each([
    ['french', 'french', ['bachelu', 'foy', 'jerome', 'lef-desn', 'lheritier', 'pire']],
    ['british', 'allied', ['byng', 'halkett', 'kempt', 'maitland', 'pack']],
    ['kgl', 'allied', ['best', 'kielmansegge']],
    ['dutch-belgian', 'allied', ['bijlandt', 'van-merlen', 'weimar']],
    ['brunswick', 'allied', ['brunswick-cavalry', 'specht', 'von-buttlar']],
  ])('0.3 [P] the %s formations, on the %s side', (nationality, side, formations) => {
    expect(
      ids(data.formations.filter((each) => each.nationality === nationality && each.side === side)),
    ).toEqual(formations);
  });

  test('2.1.2 [P] the four special markers', () => {
    expect(data.specialMarkers).toEqual([
      {
        id: 'ney',
        name: 'Ney',
        side: 'french',
        kind: 'assault',
        initiative: 5,
        units: 4,
        arms: ['infantry'],
        mustShock: true,
      },
      {
        id: 'charge',
        name: 'Charge',
        side: 'french',
        kind: 'charge',
        initiative: 5,
        arms: ['cavalry'],
        statusFirst: true,
        movement: 'reduced',
        shock: false,
      },
      {
        id: 'orange',
        name: 'Orange',
        side: 'allied',
        kind: 'sortie',
        initiative: 4,
        nationalities: ['dutch-belgian'],
        distance: 2,
        arms: ['infantry', 'guns'],
        movement: 'always-reduced',
        strikers: 1,
      },
      {
        id: 'tir-de-salve',
        name: 'Tir de salve',
        side: 'allied',
        kind: 'salvo',
        nationalities: ['british', 'kgl'],
        units: 2,
        modifier: 1,
        salvo: true,
      },
    ]);
  });

  test('2.1.3 [P] only Perponcher need not wait, and only for van Merlen', () => {
    expect(data.divisions.filter(({ mayPrecede }) => mayPrecede)).toMatchObject([
      { id: 'perponcher', mayPrecede: ['van-merlen'] },
    ]);
  });

  test('2.5 the two commanders', () => {
    expect(data.commanders).toEqual([
      { id: 'ney', name: 'Ney', side: 'french', orders: 3, range: 6, modifier: 1, movement: 8 },
      { id: 'wellington', name: 'Wellington', side: 'allied', orders: 4, range: 8, modifier: 2, movement: 8 },
    ]);
  });

  test('10.4 [P] the French edge is row 27 in the south, the Allied row 01 in the north', () => {
    expect([data.sides, data.map.rows]).toEqual([
      { french: { edge: 'south' }, allied: { edge: 'north' } },
      27,
    ]);
  });
});
