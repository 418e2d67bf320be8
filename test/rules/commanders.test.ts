import { describe, expect, test } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { commanderDestinations, pointsOf } from '../../src/rules/index.ts';
import { activation, drill, scenarioDrill, type Drill } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const NASSAU = 'weimar-2-2-nassau';

const stepE2 = (field: Field, side = 'french') => drill(field).orders().until(`${side} commander`);
const refused = (d: Drill, to: string) => d.refusal({ type: 'commander', to });
const go = (d: Drill, to: string) => d.act({ type: 'commander', to });
/** The southernmost row that Ney can reach. */
const lastRow = (d: Drill) => Number(d.hexNames(commanderDestinations(d.game, FRENCH)).at(-1)!.slice(0, 2));
const wholeRow = (row: string) => Array.from({ length: 20 }, (_, i) => row + String(i + 1).padStart(2, '0'));

describe('2.5 a commander’s move', () => {
  test.each([
    ['french', 'ney'],
    ['allied', 'wellington'],
  ] as const)('2.5 the %s commander moves up to 8 hexes in the clear, once, or stays', (side, id) => {
    const d = stepE2({ counters: { [id]: '1210' } }, side);
    expect(refused(d, '1219')).toBe('commanderCannotReach');
    expect([go(d, '1218').post(side), d.game.position.turn]).toEqual(['1218', 7]);
    expect(
      stepE2({ counters: { [id]: '1210' } }, side)
        .pass()
        .post(side),
    ).toBe('1210');
  });

  test('2.5 he moves only in step E.2, and not with the units of his hex', () => {
    const d = activation('foy', { counters: { ney: '1212', [LIGNE_92]: '1212' } });
    expect(refused(d, '1213')).toBe('wrongStep');
    expect(d.move(LIGNE_92, '1112', 'N').post('french')).toBe('1212');
  });

  test.each([
    ['clear', 9],
    ['woods', 8],
    ['hedge', 9],
    ['village', 9],
    ['pond', 2],
  ])('2.5 he pays terrain costs: from row 1, across a row of %s, he reaches row %i', (terrain, row) => {
    expect(
      lastRow(stepE2({ counters: { ney: '0112' }, map: { terrain: { [terrain]: wholeRow('03') } } })),
    ).toBe(row);
  });

  test('2.5 he pays the road rate: 16 hexes of road', () => {
    const d = stepE2({ realMap: true, counters: { ney: '2712' } });
    expect(refused(d, '1012')).toBe('commanderCannotReach');
    expect(go(d, '1112').post('french')).toBe('1112');
  });

  test('2.5 he pays nothing for friends or for leaving a zone, and no zone stops him', () => {
    const counters = {
      ney: '1210',
      [LIGNE_92]: '1210',
      [LIGNE_93]: '1211',
      [LIGNE_72]: '1212',
      [JAGERS]: '1311 N',
      [NASSAU]: '1312 N',
    };
    expect(go(stepE2({ counters }), '1218').post('french')).toBe('1218');
  });

  test('2.5 he enters no enemy hex, nor an enemy zone unless a friend is in it', () => {
    const d = stepE2({ counters: { ney: '1512', [JAGERS]: '1212 S', [LIGNE_92]: '1313' } });
    expect([refused(d, '1212'), refused(d, '1312')]).toEqual([
      'commanderCannotReach',
      'commanderCannotReach',
    ]);
    expect(go(d, '1313').post('french')).toBe('1313');
  });

  test('2.5 he does not pass through an empty enemy zone either', () => {
    const d = stepE2({ counters: { ney: '1210', [JAGERS]: '1113 S' } });
    expect(refused(d, '1218')).toBe('commanderCannotReach');
  });

  test('2.5 he has no zone, no stacking weight, and bars no passage', () => {
    const d = activation('foy', {
      counters: { wellington: '1412', ney: '1212', [LIGNE_92]: '1612', [LIGNE_93]: '1212', [TACON]: '1212' },
    });
    d.move(LIGNE_92, '1212', 'N');
    expect([d.at(LIGNE_92), d.post('allied')]).toEqual(['1212 N', '1412']);
  });
});

describe('2.5 a commander’s arrival', () => {
  const arriving = (counters: Field['counters'], map: Field['map'] = {}) =>
    drill({ counters, map, scenario: { arrivals: [{ turn: 6, hex: '2712', counters: ['ney'] }] } }).orders();

  test.each([
    ['QB1', 4, 'allied', '1701'],
    ['QB2', 4, 'allied', '1701'],
    ['QB2', 1, 'french', '2712'],
  ] as const)(
    '2.5 [P] in %s on turn %i the %s commander must enter in step E.2, by %s',
    (scenario, turn, side, hex) => {
      const d = scenarioDrill(scenario).toTurn(turn);
      if (turn > 1) d.dice(0, 0);
      expect(d.orders().until(`${side} commander`).post(side)).toBe('waiting');
      expect(d.refusal({ type: 'pass' })).toBe('commanderMustEnter');
      expect(go(d, hex).events('commander').at(-1)).toMatchObject({ side, how: 'enter', path: [hex] });
    },
  );

  test('2.5 he pays for the entry hex, and moves on with the rest', () => {
    const d = arriving({}).until('french commander');
    expect(refused(d, '1912')).toBe('commanderCannotReach');
    expect(go(d, '2012').post('french')).toBe('2012');
  });

  test('2.5 with the entry hex blocked he takes its substitute', () => {
    const d = arriving({ [JAGERS]: '2712 NE' }).until('french commander');
    expect(go(d, '2513').events('commander')[0].path[0]).toBe('2713');
  });

  test('2.5 ruling: with no entry hex open he waits for the next step E.2', () => {
    const pond = wholeRow('27').filter((hex) => hex !== '2712');
    const d = arriving({ [JAGERS]: '2712 N' }, { terrain: { pond } }).finishTurn();
    expect(d.post('french')).toBe('waiting');
    d.dice(0, 9).orders().pick('bijlandt').pass().move(JAGERS, '2512', 'N');
    expect(go(d.until('french commander'), '2712').post('french')).toBe('2712');
  });
});

describe('2.5 a commander in the fighting', () => {
  const overrun = (friends: Field['counters']) =>
    activation('foy', { counters: { [LIGNE_92]: '1412', wellington: '1212', ...friends } }).move(
      LIGNE_92,
      '1212',
      'N',
    );

  test.each([
    ['alone', {}, '1412'],
    ['leaving guns behind', { [TACON]: '1312 N' }, '1312'],
  ])('2.5 he goes along only when the last friendly unit of his hex recoils: %s', (_, others, post) => {
    const d = activation('foy', {
      counters: { ney: '1312', [LIGNE_92]: '1312 N', [JAGERS]: '1212 S', ...others },
    });
    d.until('french combat')
      .dice(0, 0)
      .shock(LIGNE_92, '1212')
      .act({ type: 'recoil', path: ['1412'] });
    expect([d.at(LIGNE_92), d.post('french')]).toEqual(['1412 N', post]);
  });

  test.each([
    ['the nearest', { [JAGERS]: '0812', [NASSAU]: '1215' }, '1215'],
    ['the lowest hex on a tie', { [JAGERS]: '1215', [NASSAU]: '1209' }, '1209'],
    ['never a routed one', { [JAGERS]: '0812', [NASSAU]: '1215 routed' }, '0812'],
    ['guns too', { [JAGERS]: '0812', [BIJLEVELD]: '1215' }, '1215'],
    ['or out of the game', { [NASSAU]: '1215 routed' }, 'gone'],
  ])('2.5 an enemy that ends a move in his hex puts him on a friendly unit: %s', (_, friends, post) => {
    expect(overrun(friends).post('allied')).toBe(post);
  });

  test('2.5 an enemy advance displaces him', () => {
    const d = activation('foy', {
      counters: { [LIGNE_92]: '1312 N', [BIJLEVELD]: '1212 N', wellington: '1212', [NASSAU]: '0505' },
    });
    d.skip('move').dice(0).shock(LIGNE_92, '1212');
    expect([d.post('allied'), d.advance(LIGNE_92, '1212', 'N').post('allied')]).toEqual(['1212', '0505']);
  });

  test('2.5 an enemy recoil displaces him', () => {
    const d = activation('foy', {
      counters: { [LIGNE_92]: '1312 N', [JAGERS]: '1212 S', wellington: '1412' },
    });
    d.skip('move')
      .dice(0, 0)
      .shock(LIGNE_92, '1212')
      .act({ type: 'recoil', path: ['1412'] });
    expect(d.post('allied')).toBe('1212');
  });

  test('2.5 an enemy run displaces him', () => {
    const counters = { [LIGNE_92]: '1301 routed', wellington: '1601', [JAGERS]: '0505' };
    const d = drill({
      counters,
      map: { terrain: { pond: ['1602'] } },
      scenario: { markersFromTurn: {} },
    }).toTurn(7);
    expect([d.at(LIGNE_92), d.events('commander')[0].path]).toEqual(['1601 routed', ['0505']]);
  });

  test('2.5 a commander lost is worth no points, and is never asked to move again', () => {
    const d = overrun({});
    expect(pointsOf(d.game)).toEqual([0, 6]);
    expect(d.finishTurn().events('commander')).toMatchObject([{ how: 'displaced', path: [] }]);
  });
});
