import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { pointsOf, scoreOf } from '../../src/rules/index.ts';
import { activation, drill, scenarioDrill } from '../support/drill.ts';
import { STANDARD, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const TACON = 'foy-art-tacon';
const LANCIERS = 'pire-5e-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const DRAGONS = 'van-merlen-5e-dragons';

/** The first units of a side in these states, well inside the map. */
function fallen(side: 'french' | 'allied', ...states: string[]) {
  const units = STANDARD.units.filter((unit) => unit.side === (side === 'french' ? FRENCH : ALLIED));
  const row = side === 'french' ? 1801 : 1001;
  return Object.fromEntries(states.map((state, i) => [units[i].id, `${row + i} ${state}`]));
}
const eliminated = (count: number) => Array<string>(count).fill('eliminated');

describe.each([
  ['QB1', 0, [3, 4, 5, 6, 7, 8, 9]],
  ['QB2', 1, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
] as const)('12 victory in %s', (id, index, turns) => {
  const { victory } = STANDARD.data.scenarios[index];
  /** The result of a last turn in which no unit is activated. */
  const result = (counters: Field['counters']) =>
    drill({ turn: 9, counters, scenario: { victory, markersFromTurn: {} } })
      .toTurn(10)
      .events('over')[0];

  test(`12 [P] it runs from turn ${turns[0]} to turn 9`, () => {
    const d = scenarioDrill(id).toTurn(10);
    expect([d.events('turn').map(({ turn }) => turn), d.prompt]).toEqual([turns, 'over']);
  });

  test('12 [P] the three hexes start Allied', () => {
    const { game } = scenarioDrill(id);
    expect(scoreOf(game, ALLIED)).toEqual({ eliminated: 0, routed: 0, objectives: 6, reserves: 0, total: 6 });
    expect(scoreOf(game, FRENCH).total).toBe(0);
  });

  test.each([
    ['eliminated', 2],
    ['routed', 1],
    ['disordered', 0],
  ])('12 [P] each enemy unit %s, of any arm, is worth %i to either side', (state, points) => {
    const french = { [LIGNE_92]: `1802 ${state}`, [LANCIERS]: `1210 ${state}`, [TACON]: `1818 ${state}` };
    const allied = { [JAGERS]: `1602 ${state}`, [DRAGONS]: `1610 ${state}`, [BIJLEVELD]: `1618 ${state}` };
    expect(result(french).points).toEqual({ french: 0, allied: 6 + 3 * points });
    expect(result(allied).points).toEqual({ french: 3 * points, allied: 6 });
  });

  test('12 [P] a unit that runs off the map in the last step E.1 counts as eliminated', () => {
    expect(result({ [LIGNE_92]: '2612 routed' }).points).toEqual({ french: 0, allied: 8 });
  });

  test.each([
    ['0912', [4, 2]],
    ['0112', [1, 5]],
    ['1701', [0, 5]],
  ])('12 [P] the French take %s: the points become %j', (hex, points) => {
    const d = activation('foy', {
      counters: { [LIGNE_92]: `${Number(hex) + 1}`.padStart(4, '0') },
      scenario: { victory },
    });
    expect(pointsOf(d.move(LIGNE_92, hex, 'N').game)).toEqual(points);
  });

  test.each([
    [0, 6, null, {}],
    [0, 7, 'allied', fallen('french', 'routed')],
    [2, 8, null, { ...fallen('french', 'eliminated'), ...fallen('allied', 'eliminated') }],
    [12, 6, null, fallen('allied', ...eliminated(6))],
    [13, 6, 'french', fallen('allied', 'routed', ...eliminated(6))],
  ])('12 [P] a lead of 7 wins and one of 6 draws: %i to %i', (french, allied, winner, counters) => {
    expect(result(counters)).toEqual({ type: 'over', points: { french, allied }, winner });
  });
});

test.each([
  ['french', 'allied'],
  ['allied', 'french'],
] as const)('12 if the %s side resigns the %s side wins, whatever the points', (side, winner) => {
  const d = scenarioDrill('QB1').act({ type: 'resign' }, side);
  expect(d.events('over')).toMatchObject([{ points: { french: 0, allied: 6 }, winner }]);
});

describe('12 occupying a hex', () => {
  const UNTAKEN = [0, 6];
  const TAKEN = [4, 2];

  test.each([
    ['0912', TAKEN],
    ['1701', [0, 5]],
  ])(
    '12 [P] %s stays with the side that last occupied it, until the other ends a move there',
    (hex, points) => {
      const [east, west] = [1, 2].map((offset) => `${Number(hex) + offset}`.padStart(4, '0'));
      const d = activation('foy', { counters: { [LIGNE_92]: east, [JAGERS]: west } }).move(
        LIGNE_92,
        hex,
        'N',
      );
      d.next('foy').move(LIGNE_92, `${Number(hex) + 400}`, 'S');
      expect(pointsOf(d.game)).toEqual(points);
      expect(pointsOf(d.next('bijlandt').pass().move(JAGERS, hex, 'S').game)).toEqual(UNTAKEN);
    },
  );

  test.each([
    ['guns', TACON, '1012'],
    ['a disordered unit', LIGNE_92, '1012 disordered'],
    ['ruling: a turn on the spot', LIGNE_92, '0912'],
  ])('12 %s: it occupies a hex', (_, unit, where) => {
    const d = activation('foy', { counters: { [unit]: where } });
    expect([pointsOf(d.game), pointsOf(d.move(unit, '0912', 'S').game)]).toEqual([UNTAKEN, TAKEN]);
  });

  test('12 passing through does not occupy', () => {
    const d = activation('foy', { counters: { [LIGNE_92]: '0911' } }).move(LIGNE_92, '0913', 'N');
    expect([d.events('moved')[0].path, pointsOf(d.game)]).toEqual([['0912', '0913'], UNTAKEN]);
  });

  test('12 an advance occupies; driving the enemy out does not', () => {
    const d = activation('foy', { counters: { [LIGNE_92]: '1012 N', [JAGERS]: '0912 S' } });
    d.skip('move').dice(5, 0).shock(LIGNE_92, '0912').until('french advance');
    expect([pointsOf(d.game), pointsOf(d.advance(LIGNE_92, '0912', 'N').game)]).toEqual([UNTAKEN, TAKEN]);
  });

  test('12 a recoil occupies', () => {
    const d = activation('foy', { counters: { [LIGNE_92]: '0812 N', [JAGERS]: '0712 S' } });
    d.skip('move')
      .dice(0, 0)
      .shock(LIGNE_92, '0712')
      .act({ type: 'recoil', path: ['0912'] });
    expect(pointsOf(d.game)).toEqual(TAKEN);
  });

  test('12 a routed unit does not occupy', () => {
    const map = { terrain: { pond: ['0910', '0911', '0913'] } };
    const d = drill({ counters: { [LIGNE_92]: '0611 routed' }, map, scenario: { markersFromTurn: {} } });
    expect(d.toTurn(7).at(LIGNE_92)).toBe('0912 routed');
    expect(d.events('control')).toEqual([]);
  });

  test('12 a commander does not occupy', () => {
    const d = drill({ counters: { ney: '1012' } })
      .orders()
      .until('french commander');
    expect(pointsOf(d.act({ type: 'commander', to: '0912' }).game)).toEqual(UNTAKEN);
  });

  test('12 a reinforcement occupies its entry hex only by ending its move there', () => {
    const arrivals = [{ turn: 6, hex: '0112', counters: [LIGNE_92, LIGNE_93] }];
    const d = activation('foy', { counters: {}, scenario: { arrivals } }).move(LIGNE_92, '0212', 'S');
    expect([pointsOf(d.game), pointsOf(d.move(LIGNE_93, '0112', 'S').game)]).toEqual([UNTAKEN, [1, 5]]);
  });
});
