import { describe, expect, test } from 'vitest';
import { usesLeft } from '../../src/rules/index.ts';
import { activation, drill, scenarioDrill } from '../support/drill.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const CHASSEURS = 'pire-1er-chasseurs';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BELGE = 'bijlandt-7e-ligne-belge';
const BIJLEVELD = 'bijlandt-art-bijleveld';

describe('2.1.1 formation markers', () => {
  test.each([
    [3, 0],
    [4, 1],
    [5, 2],
    [6, 2],
  ])('2.1.1 [P] each is in play from its own turn: on turn %i of QB1 Jérôme has %i', (turn, count) => {
    const d = scenarioDrill('QB1').toTurn(turn);
    if (turn > 3) d.dice(9, 0);
    expect(d.orders().markers.filter((id) => id === 'jerome')).toHaveLength(count);
  });

  test('2.1.1 a formation has two, and each activates all of it afresh', () => {
    const d = activation('foy', { counters: { [LIGNE_92]: '2012' } });
    d.move(LIGNE_92, '1612', 'N').next('foy').move(LIGNE_92, '1212', 'N');
    expect([d.at(LIGNE_92), d.cup]).toEqual(['1212 N', []]);
  });

  test('2.1.1 a formation with no unit left has none; one with only its guns left has', () => {
    const d = drill({
      counters: { [LIGNE_72]: '2016 eliminated', [LIGNE_92]: '2012 eliminated', [TACON]: '2010' },
    });
    expect(d.orders().markers).toEqual(['foy', 'foy']);
  });

  test('2.1.1 a marker drawn for a formation wiped out this turn does nothing', () => {
    const d = activation('foy', { counters: { [LIGNE_92]: '1312 N', [BIJLEVELD]: '1212 N' } });
    d.skip('move').dice(5).shock(LIGNE_92, '1212').next('bijlandt');
    expect(d.at(BIJLEVELD)).toBe('eliminated');
    expect(d.events('marker')[1]).toEqual({
      type: 'marker',
      how: 'drawn',
      marker: 'bijlandt',
      activates: null,
    });
  });
});

describe('2.1.2 putting special markers in the cup', () => {
  test.each(['ney', 'charge'])('2.1.2 [P] in QB1 %s is refused on turn 5 and allowed on turn 6', (marker) => {
    const d = scenarioDrill('QB1').toTurn(5);
    expect(d.refusedOrders('french', { specials: [marker] })).toBe('specialUnavailable');
    expect(
      d
        .toTurn(6)
        .dice(9, 0)
        .orders({ specials: [marker] }).cup,
    ).toContain(marker);
  });

  test('2.1.2 [P] QB2 has Ney from turn 1, and never Charge', () => {
    expect(scenarioDrill('QB2').orders({ specials: ['ney'] }).cup).toContain('ney');
    expect(
      scenarioDrill('QB2')
        .toTurn(9)
        .refusedOrders('french', { specials: ['charge'] }),
    ).toBe('specialUnavailable');
  });

  test("2.1.2 [P] a side cannot put in the enemy's marker, nor a formation's as a special one", () => {
    const d = scenarioDrill('QB1');
    for (const marker of ['orange', 'foy'])
      expect(d.refusedOrders('french', { specials: [marker] })).toBe('specialUnavailable');
  });

  test.each([
    ['orange', 1],
    ['tir-de-salve', 2],
  ])('2.1.2 [P] %s has %i use(s) in a game', (marker, uses) => {
    const d = scenarioDrill('QB1').toTurn(4);
    for (let use = 0; use < uses; use++)
      d.dice(9, 0)
        .orders({}, { specials: [marker] })
        .finishTurn();
    expect(d.refusedOrders('allied', { specials: [marker] })).toBe('specialUnavailable');
  });

  test('2.1.2 [P] a use is spent even if the marker stays in the cup as the last', () => {
    const d = scenarioDrill('QB1')
      .orders({}, { specials: ['orange'] })
      .pick('foy');
    d.draws(...d.cup.filter((id) => id !== 'orange')).finishTurn();
    expect(d.events('marker').at(-1)).toMatchObject({ how: 'last', marker: 'orange' });
    expect(['orange', 'tir-de-salve'].map((id) => usesLeft(d.game, d.marker(id)))).toEqual([0, 2]);
  });

  test('2.1.2 each can be used once a turn, and different ones may share a turn', () => {
    const d = scenarioDrill('QB1');
    expect(d.refusedOrders('allied', { specials: ['tir-de-salve', 'tir-de-salve'] })).toBe(
      'specialUnavailable',
    );
    d.orders({}, { specials: ['orange', 'tir-de-salve'] });
    expect(d.cup.filter((id) => ['orange', 'tir-de-salve'].includes(id))).toEqual(['orange', 'tir-de-salve']);
  });
});

describe.each([
  { marker: 'ney', formation: 'foy', unit: LIGNE_92, mate: LIGNE_93, enemy: JAGERS, initiative: 5 },
  { marker: 'charge', formation: 'pire', unit: LANCIERS, mate: CHASSEURS, enemy: JAGERS, initiative: 5 },
  { marker: 'orange', formation: 'bijlandt', unit: JAGERS, mate: BELGE, enemy: LIGNE_92, initiative: 4 },
])(
  '2.1.2 what special activations share: $marker',
  ({ marker, formation, unit, mate, enemy, initiative }) => {
    const counters = { [unit]: '1412 N', [mate]: '1413 N', [enemy]: '1212 S' };
    const side = marker === 'orange' ? 'allied' : 'french';
    /** At the first prompt of the formation's own marker, with the special one in the cup and no order given. */
    const formationFirst = () => {
      const d = drill({ counters, scenario: { firstInitiative: side } });
      d.seal(side, { specials: [marker] }).orders();
      return d.prompt.endsWith('pick') ? d.pick(formation) : d;
    };

    test('2.1.2 [P] it is an extra activation, after the two of the formation', () => {
      const d = formationFirst().skip('status').move(unit, '1512', 'N');
      d.next(formation).skip('status').move(unit, '1412', 'N');
      d.next(marker).skip('status').move(unit, '1312', 'N');
      expect([d.active, d.at(unit)]).toEqual([marker, '1312 N']);
    });

    test.each([
      [initiative, true],
      [initiative + 1, false],
    ])(
      '2.1.2 [P] each unordered unit tests on its own against the marker: a roll of %i, passed is %s',
      (roll, passed) => {
        const d = activation(marker, { counters, ordered: [] }).dice(roll, 0).test(unit);
        expect(d.refusal({ type: 'test', unit })).toBe('noTest');
        expect(d.test(mate).events('test')).toMatchObject([
          { kind: 'initiative', units: [unit], rating: initiative, passed },
          { kind: 'initiative', units: [mate], rating: initiative, passed: true },
        ]);
      },
    );

    test('2.1.2 [P] an ordered unit keeps its status, and has no test to take', () => {
      const d = activation(marker, {
        counters: { ...counters, [mate]: '1210 N', [unit]: '1214 N' },
        ordered: [unit],
      });
      expect(d.refusal({ type: 'test', unit })).toBe('noTest');
    });

    test("2.1.2 [P] a test passed under the formation's marker does not carry over", () => {
      const d = formationFirst().dice(0).test(unit).next(marker);
      expect(
        d
          .dice(9)
          .test(unit)
          .events('test')
          .map(({ passed }) => passed),
      ).toEqual([true, false]);
    });

    test('2.1.2 it brings nothing onto the map', () => {
      const arrivals = [{ turn: 6, hex: '1301', counters: [mate] }];
      const d = activation(marker, {
        counters: { [unit]: '1402', [enemy]: '1202 S' },
        scenario: { arrivals },
      });
      expect(d.refusedMove(mate, '1301')).toBe('notActivated');
      expect(d.pass().at(mate)).toBe('waiting');
    });

    test('2.1.2 it activates no routed unit, and has no rally step', () => {
      const d = activation(marker, {
        counters: { ...counters, [unit]: '1412 disordered', [mate]: '1413 routed' },
      });
      expect(d.activated).toEqual([unit]);
      expect(d.finishActivation().events('test')).toEqual([]);
    });
  },
);
