import { describe, expect, test } from 'vitest';
import { ALLIED } from '../../src/battle/index.ts';
import { ORDERED, statusOf, UNSHOWN, viewOf } from '../../src/rules/index.ts';
import { activation, drill } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const LIGNE_100 = 'foy-100e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const LIGNE_61 = 'bachelu-61e-ligne';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const NASSAU = 'weimar-2-2-nassau';

/** Foy, of initiative 5: one group next to the 27 Jagers, and the 93e far off. */
const foy = (ordered: string[], counters: Field['counters'] = {}) =>
  activation('foy', {
    counters: {
      [LIGNE_92]: '1312 N',
      [TACON]: '1413 N',
      [LIGNE_93]: '2012',
      [JAGERS]: '1212 S',
      ...counters,
    },
    ordered,
  });

describe('2.4 status', () => {
  test('2.4 a group’s status is shown when it is first activated, and once', () => {
    const d = drill({ counters: { [LIGNE_92]: '1212', [LIGNE_72]: '1213' } }).orders({ groups: [LIGNE_72] });
    const known = () => statusOf(viewOf(d.game, ALLIED), d.unit(LIGNE_72));
    d.pick('foy').next('foy');
    expect([d.statuses, known()]).toEqual([[`${LIGNE_92} unordered`], UNSHOWN]);
    d.next('bachelu');
    expect([d.statuses.slice(1), known()]).toEqual([[`${LIGNE_72} ordered`], ORDERED]);
  });

  test('2.4 ordered units have full movement, and unordered ones reduced', () => {
    expect([[LIGNE_93], []].map((ordered) => foy(ordered).until('french move').reach(LIGNE_93))).toEqual([
      4, 2,
    ]);
  });

  test('2.4 an ordered unit attacks without a test', () => {
    const d = foy([LIGNE_92]).until('french combat').dice(5).shock(LIGNE_92, '1212');
    expect([d.events('test').length, d.events('shock').length]).toEqual([0, 1]);
  });

  test.each([
    [[5, 5], 1],
    [[6], 0],
  ])(
    '2.4 an unordered unit attacks only on an engagement test: on 5, rolls of %j make %i shock',
    (dice, shocks) => {
      const d = foy([])
        .until('french combat')
        .dice(...dice)
        .shock(LIGNE_92, '1212');
      expect(d.events('test')).toMatchObject([{ kind: 'engagement', rating: 5 }]);
      expect(d.events('shock')).toHaveLength(shocks);
    },
  );

  test('2.4 unordered guns that fire may not move, nor turn; those that hold their fire may', () => {
    const d = foy([]).pass().dice(0).fire(TACON, '1212');
    expect([d.refusedMove(TACON, '1513'), d.refusedMove(TACON, '1413', 'S')]).toEqual([
      'firedUnordered',
      'firedUnordered',
    ]);
    expect(foy([]).until('french move').reach(TACON)).toBe(2);
  });
});

describe('2.4 initiative tests', () => {
  test.each([
    ['foy', LIGNE_92, 5, 4],
    ['foy', LIGNE_92, 6, null],
    ['bachelu', LIGNE_72, 4, 4],
    ['bachelu', LIGNE_72, 5, null],
  ])(
    '2.4 the test is against the marker played: under %s, %s rolls %i and may move %s',
    (marker, unit, roll, reach) => {
      const d = activation(marker, {
        counters: { [unit]: '1212', [marker === 'foy' ? TACON : LIGNE_61]: '2012' },
        ordered: [],
      });
      expect(d.dice(roll).test(unit).pass().reach(unit)).toBe(reach);
    },
  );

  test('2.4 one test serves the whole group: passed, its guns fire and move and its troops attack freely', () => {
    const d = foy([LIGNE_93]).dice(5, 0, 5).test(LIGNE_92).fire(TACON, '1212');
    expect(d.reach(TACON)).toBe(2);
    d.pass().shock(LIGNE_92, '1212');
    expect(d.events('test')).toMatchObject([{ kind: 'initiative', units: [LIGNE_92, TACON] }]);
  });

  test.each([0, 9])('2.4 a test rolled at %i holds for that activation only', (roll) => {
    const d = foy([LIGNE_92]).dice(roll).test(LIGNE_93).next('foy');
    expect(d.prompt).toBe('french status');
    expect(d.until('french move').reach(LIGNE_93)).toBe(2);
  });

  test('2.4 a group that failed may not move, turn, form or leave square, or attack', () => {
    const d = foy([LIGNE_93], { [LIGNE_100]: '1512 N square', [NASSAU]: '2112 N', [LIGNE_93]: '2212 N' });
    d.dice(6).test(LIGNE_92).until('french move');
    expect([
      d.refusedMove(LIGNE_92, '1412'),
      d.refusedMove(LIGNE_92, '1312', 'S'),
      d.refusal({ type: 'square', hex: '1312' }),
      d.refusedMove(LIGNE_100, '1512'),
      d.pass().refusedShock(LIGNE_92, '1212'),
    ]).toEqual(Array(5).fill('failedTest'));
  });

  test('2.4 a group that failed may fire and rally', () => {
    const d = foy([LIGNE_93], { [LIGNE_100]: '1512 N disordered' });
    d.dice(6, 0, 4).test(LIGNE_92).fire(TACON, '1212').pass();
    expect([d.events('fire').length, d.at(LIGNE_100)]).toEqual([1, '1512 N']);
  });

  test('2.4 an ordered group takes no test, nor does one of another formation', () => {
    const d = foy([LIGNE_92], { [LIGNE_72]: '2013' });
    expect([LIGNE_92, LIGNE_72].map((unit) => d.refusal({ type: 'test', unit }))).toEqual([
      'noTest',
      'notActivated',
    ]);
  });

  test('2.4 ruling: groups test one at a time, once each, and a result is seen before the next choice', () => {
    const d = foy([]).dice(9).test(LIGNE_92);
    expect([d.prompt, d.events('test').length]).toEqual(['french status', 1]);
    expect(d.refusal({ type: 'test', unit: TACON })).toBe('noTest');
    expect(d.dice(0).test(LIGNE_93).prompt).toBe('french fire');
  });

  test('2.4 ruling: a group with no unrouted unit does not test', () => {
    const d = foy([], { [LIGNE_93]: '2012 routed' });
    expect(d.refusal({ type: 'test', unit: LIGNE_93 })).toBe('routed');
    expect(d.dice(0).test(LIGNE_92).prompt).toBe('french fire');
  });
});
