import { describe, expect, test } from 'vitest';
import { hourOf } from '../../src/battle/index.ts';
import { chanceAtMost, DIE_FACES, isHeld, isHeldBy, isTroops, ratingsOf } from '../../src/rules/index.ts';
import { activation, drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const TACON = 'foy-art-tacon';
const LANCIERS = 'pire-5e-lanciers';
const GRONNIER = 'pire-art-gronnier';
const CUIRASSIERS = 'lheritier-8e-cuirassiers';

describe('0.1 scale', () => {
  test('0.1 [P] a turn is an hour, and turn 1 is 12:00', () => {
    const hours = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((turn) => hourOf(STANDARD, turn));
    expect(hours).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 20]);
  });

  test.each([
    ['infantry', 200],
    ['cavalry', 150],
  ])('0.1 [P] a strength point of %s is about %i men', (arm, men) => {
    const units = STANDARD.data.units.filter(({ type }) => type.endsWith(arm));
    const astray = units.filter(
      (unit) => !(Math.abs(unit.history!.men! / men - unit.goodOrder.strength) <= 0.5),
    );
    expect(astray.map(({ id }) => id)).toEqual([]);
  });

  test('0.1 [P] a strength point of artillery is 2 to 4 guns', () => {
    const batteries = STANDARD.data.units.filter(({ type }) => type.endsWith('artillery'));
    const astray = batteries.filter(({ history, goodOrder }) => {
      const guns = history!.guns! / goodOrder.strength;
      return !(guns >= 2 && guns <= 4);
    });
    expect(astray.map(({ id }) => id)).toEqual([]);
  });
});

describe('0.3 counters', () => {
  test('0.3 troops are infantry and cavalry, light or heavy, and not guns, foot or horse', () => {
    const d = drill({ counters: {} });
    const troops = [LIGNE_92, LANCIERS, CUIRASSIERS, TACON, GRONNIER].map((id) =>
      isTroops(d.game, d.unit(id)),
    );
    expect(troops).toEqual([true, true, true, false, false]);
  });

  test('0.3 a hex is held by any unit of a side, and not by a commander', () => {
    const d = drill({ counters: { ney: '1010', [TACON]: '1212', [LIGNE_92]: '1414 routed' } });
    const { position } = d.game;
    expect(['1010', '1212', '1414'].map((hex) => isHeld(position, d.hex(hex)))).toEqual([false, true, true]);
    expect([isHeldBy(position, d.hex('1212'), 0), isHeldBy(position, d.hex('1212'), 1)]).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['N', { strength: 5, cohesion: 5, engagement: 5, movement: 4 }],
    ['disordered', { strength: 4, cohesion: 4, engagement: 4, movement: 3 }],
    ['routed', { strength: 4, cohesion: 4, engagement: 4, movement: 3 }],
  ])('0.3 the 92e, set up as "%s", has the values %o', (state, ratings) => {
    const d = drill({ counters: { [LIGNE_92]: `1212 ${state}` } });
    expect(ratingsOf(d.game, d.unit(LIGNE_92))).toEqual(ratings);
  });

  test('0.3 every disordered side has lower cohesion and movement, and no higher value', () => {
    const astray = STANDARD.units.filter(
      ({ goodOrder: good, disordered: bad }) =>
        bad.cohesion >= good.cohesion ||
        bad.movement >= good.movement ||
        bad.strength > good.strength ||
        bad.engagement > good.engagement,
    );
    expect(astray).toEqual([]);
  });
});

describe('0.4 the die', () => {
  test('0.4 it has ten faces, read 0 to 9', () => {
    expect(DIE_FACES).toBe(10);
    expect([-1, 0, 8, 9].map((rating) => chanceAtMost(rating))).toEqual([0, 0.1, 0.9, 1]);
  });

  test.each([
    [4, true],
    [5, false],
  ])('0.4 a cohesion test on 4 with a roll of %i: passed is %s', (roll, passed) => {
    const d = activation('foy', { counters: { [LIGNE_92]: '1212 disordered' } });
    d.dice(roll).pass();
    expect(d.events('test')).toMatchObject([{ kind: 'rally', rating: 4, total: roll, passed }]);
  });

  test.each([
    [3, true],
    [4, false],
  ])('0.4 the modified roll counts: on 4 at +1 with a roll of %i, passed is %s', (roll, passed) => {
    const d = activation('foy', { counters: { [LIGNE_92]: '1212 routed' }, dice: [roll] });
    expect(d.events('test')).toMatchObject([{ rating: 4, roll, total: roll + 1, passed }]);
  });
});
