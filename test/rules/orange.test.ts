import { describe, expect, test } from 'vitest';
import { activation } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BELGE = 'bijlandt-7e-ligne-belge';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const NASSAU = 'weimar-2-2-nassau';
const STEVENART = 'weimar-art-stevenart';
const DRAGONS = 'van-merlen-5e-dragons';
const CORNWALL = 'kempt-32-cornwall';
const VERDEN = 'best-verden-ldw';
const LEIB = 'von-buttlar-leib-bat';

/** The Orange marker, with the 92e at 1312 and its zone in 1211 and 1212. */
const orange = (counters: Field['counters'], ordered?: string[]) =>
  activation('orange', { counters: { [LIGNE_92]: '1312 N', ...counters }, ordered });

const ENGAGED = { [JAGERS]: '1212 S', [NASSAU]: '1211 S', [BIJLEVELD]: '1313 SE', [STEVENART]: '1311 SW' };

describe('2.1.2 Orange: who is activated', () => {
  test('2.1.2 [P] Orange activates Dutch-Belgian infantry and guns, the Nassauers too, and no others', () => {
    const d = orange({ ...ENGAGED, [DRAGONS]: '1112', [CORNWALL]: '1111', [VERDEN]: '1113', [LEIB]: '1412' });
    expect(d.activated).toEqual([JAGERS, BIJLEVELD, NASSAU, STEVENART]);
  });

  test('2.1.2 [P] Orange reaches units at distance 1 or 2 from an enemy, and not 3', () => {
    const d = orange({ [JAGERS]: '1212', [NASSAU]: '1112', [BELGE]: '1012' });
    expect(d.activated).toEqual([JAGERS, NASSAU]);
    expect(d.refusedMove(BELGE, '0912')).toBe('notActivated');
  });

  test('2.1.2 a routed enemy counts for Orange, and a commander does not', () => {
    const d = orange({ [LIGNE_92]: '1312 routed', [JAGERS]: '1112', ney: '0505', [NASSAU]: '0506' });
    expect(d.activated).toEqual([JAGERS]);
  });

  test('2.1.2 the distance for Orange is taken when the marker is drawn', () => {
    const d = orange({ [LIGNE_92]: '1312 N disordered', [BIJLEVELD]: '1112 S', [JAGERS]: '1111' });
    d.dice(6, 9).fire(BIJLEVELD, '1312');
    expect(d.at(LIGNE_92)).toBe('1511 routed');
    expect(d.move(JAGERS, '1011', 'S').at(JAGERS)).toBe('1011 S');
  });

  test("2.1.2 under Orange a unit's status is shown when it first fires, moves or forms square", () => {
    const d = orange(ENGAGED, [JAGERS]);
    expect(d.statuses).toEqual([]);
    d.dice(0).fire(STEVENART, '1312').move(JAGERS, '1112', 'S').act({ type: 'square', hex: '1211' });
    expect(d.statuses).toEqual([`${STEVENART} unordered`, `${JAGERS} ordered`, `${NASSAU} unordered`]);
  });
});

describe('2.1.2 Orange: movement', () => {
  test.each([
    ['ordered', [JAGERS], []],
    ['unordered', [], []],
    ['after a passed test', [], [4]],
    ['after a failed test', [], [5]],
  ])('2.1.2 [P] under Orange a unit of movement 4 moves 2: %s', (_, ordered, dice) => {
    const d = orange({ [JAGERS]: '1112' }, ordered);
    for (const roll of dice) d.dice(roll).test(JAGERS);
    expect(d.reach(JAGERS)).toBe(2);
  });

  test.each([[[BIJLEVELD]], [[]]])(
    '2.1.2 under Orange guns that fired keep reduced movement: %j ordered',
    (ordered) => {
      expect(
        orange({ [BIJLEVELD]: '1112 S' }, ordered)
          .dice(0)
          .fire(BIJLEVELD, '1312')
          .reach(BIJLEVELD),
      ).toBe(3);
    },
  );

  test('2.1.2 ruling: under Orange a square may be formed, as the move of its unit', () => {
    const d = orange({ [JAGERS]: '1112 S' }).act({ type: 'square', hex: '1112' });
    expect([d.at(JAGERS), d.refusedMove(JAGERS, '1012')]).toEqual(['1112 S square', 'alreadyMoved']);
  });
});

describe('2.1.2 Orange: one shot or one shock', () => {
  test('2.1.2 [P] after one battery has fired under Orange, no other fires and no unit shocks', () => {
    const d = orange(ENGAGED).dice(0).fire(BIJLEVELD, '1312');
    expect(d.prompt).toBe('allied move');
    expect(d.pass().active).toBe('bystanders-1');
  });

  test('2.1.2 [P] under Orange one unit shocks, and two may not', () => {
    const d = orange(ENGAGED).skip('fire', 'move');
    expect(d.refusedShock([JAGERS, NASSAU], '1312')).toBe('sortieSpent');
    expect(d.dice(9).shock(NASSAU, '1312').events('shock')).toMatchObject([{ units: [NASSAU] }]);
  });

  test('2.1.2 [P] the unit that shocks under Orange may move first', () => {
    const d = orange({ [JAGERS]: '1112' })
      .move(JAGERS, '1212', 'S')
      .pass();
    expect(d.dice(9).shock(JAGERS, '1312').events('shock')).toMatchObject([{ units: [JAGERS] }]);
  });

  test('2.1.2 an unordered unit takes an engagement test under Orange, and failing it spends the shock', () => {
    const d = orange(ENGAGED, []).skip('fire', 'move').dice(4).shock(JAGERS, '1312');
    expect(d.events('test')).toMatchObject([{ kind: 'engagement', rating: 3, passed: false }]);
    expect(d.active).toBe('bystanders-1');
  });

  test('2.1.2 under Orange a passed initiative test spares the engagement test', () => {
    const d = orange(ENGAGED, []).dice(4).test(JAGERS).skip('fire', 'move').dice(9).shock(JAGERS, '1312');
    expect(d.events('test').map(({ kind }) => kind)).toEqual(['initiative']);
  });

  test('2.1.2 under Orange a failed initiative test forbids a shock, and not a shot', () => {
    const d = orange(ENGAGED, []).dice(5).test(JAGERS).skip('fire', 'move');
    expect(d.refusedShock(JAGERS, '1312')).toBe('failedTest');
    const guns = orange(ENGAGED, []).dice(5, 0).test(BIJLEVELD).fire(BIJLEVELD, '1312');
    expect(guns.events('fire')).toHaveLength(1);
  });

  test.each(['fire', 'move', 'combat'])(
    '2.1.2 ruling: Orange allows a test in the %s step if no unit has acted',
    (step) => {
      const d = orange(ENGAGED, []).until(`allied ${step}`).dice(0).test(JAGERS);
      expect([d.prompt, d.events('test').length]).toEqual([`allied ${step}`, 1]);
    },
  );

  test('2.1.2 ruling: tests under Orange close once a unit has fired or moved', () => {
    const fired = orange(ENGAGED, []).dice(0).fire(BIJLEVELD, '1312');
    const moved = orange(ENGAGED, []).pass().move(NASSAU, '1111', 'S');
    for (const d of [fired, moved]) expect(d.refusal({ type: 'test', unit: JAGERS })).toBe('wrongStep');
  });
});
