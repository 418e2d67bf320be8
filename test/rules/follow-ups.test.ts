import { describe, expect, test } from 'vitest';
import {
  advancing,
  alter,
  charged,
  CUIRASSIERS,
  CUIRASSIERS_2,
  DRAGOONS,
  FAR_FIGHT,
  fight,
  giveWay,
  GUARDS,
  HEISE,
  HUSSARS,
  JAGERS,
  LIGNE,
  LIGNE_2,
  LINCOLN,
  march,
  MILICE,
  NARROW,
  NASSAU,
  PASS,
  shocking,
  stage,
  strike,
  TACON,
  tests,
  water,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';
import { activation } from '../support/drill.ts';

/** It routs on a 13, and runs to 1011. */
const SHAKEN = { [MILICE]: '1212 S disordered' };

describe('the breakthrough', () => {
  /** The 92e wins by 13 and advances to 1212, with 1213 and 1113 in its front. */
  const through = (others: Counters) =>
    fight({ [LIGNE]: '1312 N', ...SHAKEN, ...others, ...FAR_FIGHT })
      .dice(8)
      .shock(LIGNE, '1212')
      .advance(LIGNE, '1212', 'NW');

  test('8.5 is one more attack on a hex in the new front, and may be declined', () => {
    const d = through({ [NASSAU]: '1213 SE', [JAGERS]: '1112' });
    expect([d.prompt, d.refusal(shocking(LIGNE, '1112'))]).toEqual(['french breakthrough', 'notInFront']);
    expect(stage(d.pass())).toBe('done');
  });

  test('8.5 does not follow a 12', () => {
    const d = fight({ [LIGNE]: '1312 N', [MILICE]: '1212 S' }, { map: NARROW });
    expect(stage(d.dice(8, 0).shock(LIGNE, '1212').advance(LIGNE, '1212', 'N'))).toBe('done');
  });

  test('8.5 takes no engagement test, and may strike units already attacked', () => {
    const d = fight({ [LIGNE]: '1312 N', [MILICE]: '1212 S' }, { map: NARROW, ordered: [] });
    d.dice(0, 9).shock(LIGNE, '1212').advance(LIGNE, '1212', 'N').dice(0).shock(LIGNE, '1112');
    expect(tests(d)).toEqual([`engagement ${LIGNE} 0/5`]);
    expect(d.events('attack').map(({ kind }) => kind)).toEqual(['shock', 'breakthrough']);
  });

  test('8.5 counts no support', () => {
    const d = strike(through({ [NASSAU]: '1213 SE', [GUARDS]: '1113' }), LIGNE, '1213');
    expect(d.events('shock')[1]).toMatchObject({ defence: 5, support: [] });
  });

  test('8.5 its target may react', () => {
    expect(through({ [DRAGOONS]: '1213 SE' }).shock(LIGNE, '1213').prompt).toBe('allied evade');
    expect(through({ [HEISE]: '1213 SE' }).shock(LIGNE, '1213').prompt).toBe('allied reactionFire');
  });

  test('8.5 its target counts as attacked', () => {
    const d = through({ [NASSAU]: '1213 SE', [LIGNE_2]: '1214 SE' });
    giveWay(d.dice(0, 0).shock(LIGNE, '1213'));
    expect(d.refusal(shocking(LIGNE_2, '1213'))).toBe('targetAlreadyAttacked');
  });

  test('8.5 a second 13 gives an advance but no second breakthrough', () => {
    const d = through({ [HEISE]: '1213 NW', [JAGERS]: '1214' })
      .dice(9)
      .shock(LIGNE, '1213');
    expect([d.events('shock')[1].total, stage(d.advance(LIGNE, '1213', 'NW'))]).toEqual([15, 'done']);
  });

  test('8.5 a -1 in it gives no counter-shock', () => {
    const d = giveWay(
      through({ [GUARDS]: '1213 SE' })
        .dice(1)
        .shock(LIGNE, '1213'),
    );
    expect([d.events('shock')[1].total, stage(d)]).toEqual([-1, 'done']);
  });

  test.each([
    ['is only for good-order units that advanced', '1312 N disordered', 'notInBreakthrough'],
    ['ruling: is for any of the eligible units', '1312 N', null],
  ])('8.5 %s', (_, spec, reason) => {
    const d = fight({ [LIGNE]: spec, [LIGNE_2]: '1312 N', ...SHAKEN, [NASSAU]: '1213' });
    d.dice(9).shock([LIGNE, LIGNE_2], '1212').advance([LIGNE, LIGNE_2], '1212', 'NW');
    if (reason) expect(d.refusal(shocking([LIGNE, LIGNE_2], '1213'))).toBe(reason);
    expect(strike(d, LIGNE_2, '1213').events('shock')[1]).toMatchObject({ units: [LIGNE_2], attack: 5 });
  });
});

describe('the pursuit', () => {
  /** The cuirassiers' charge wins by 13, and they are about to advance. */
  const won = (others: Counters, map: Ground = {}) =>
    charged({ ...SHAKEN, ...others }, { map })
      .dice(5)
      .shock(CUIRASSIERS, '1212');
  const QUARRY = { [LINCOLN]: '1213 NW' };

  test('8.5 chargers must face a hex that can be charged, and attack it', () => {
    const d = won(QUARRY);
    expect(d.refusal(advancing(CUIRASSIERS, '1212', 'N'))).toBe('mustPursue');
    expect(d.advance(CUIRASSIERS, '1212', 'SW').refusal(PASS)).toBe('mustPursue');
  });

  test('8.5 counts as a charge, and a square against it is formed at +1', () => {
    const d = won(QUARRY).advance(CUIRASSIERS, '1212', 'NW').shock(CUIRASSIERS, '1213');
    d.dice(5, 0, 0).act({ type: 'square', hex: '1213' });
    expect(tests(d)[0]).toBe(`square ${LINCOLN} 6/5`);
    expect(d.modifiers('shock')).toEqual({ ratio: 1, cohesion: 2, rear: 2, charge: 3 });
  });

  test('8.5 must strike the hex that can be charged, not another in front', () => {
    const d = won({ ...QUARRY, [JAGERS]: '1113 N' }, { terrain: { woods: ['1113'] } });
    expect(d.advance(CUIRASSIERS, '1212', 'NW').refusal(shocking(CUIRASSIERS, '1113'))).toBe('mustPursue');
  });

  test.each<[string, Counters, Ground]>([
    ['[P] into a hedge', QUARRY, { terrain: { hedge: ['1213'] } }],
    ['over a stream', QUARRY, water('stream', ['1212', '1213'])],
    ['ruling: from a hex in an enemy zone', { [LINCOLN]: '1213 SE' }, {}],
  ])('8.5 %s there is none, but a breakthrough with no bonus may be made', (_, others, map) => {
    const d = won(others, map).advance(CUIRASSIERS, '1212', 'NW');
    expect(strike(d, CUIRASSIERS, '1213').modifiers('shock').charge).toBeUndefined();
    expect(d.events('attack').map(({ kind }) => kind)).toEqual(['charge', 'breakthrough']);
    expect(stage(won(others, map).dice(0).advance(CUIRASSIERS, '1212', 'SE'))).toBe('done');
  });

  test('8.5 [P] under the Charge marker chargers that cannot pursue do not break through', () => {
    const d = activation('charge', {
      counters: { [CUIRASSIERS]: '1512 N', ...SHAKEN, [LINCOLN]: '1213 SE' },
    });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').pass().dice(5, 0).shock(CUIRASSIERS, '1212');
    expect(stage(d.advance(CUIRASSIERS, '1212', 'NW'))).toBe('done');
  });

  test('8.5 ruling: all the pursuers attack', () => {
    const both = [CUIRASSIERS, CUIRASSIERS_2];
    const d = march({ [CUIRASSIERS]: '1512 N', [CUIRASSIERS_2]: '1512 N', ...SHAKEN, ...QUARRY });
    d.charge(both, '1212', '1312', 'N').pass().dice(5).shock(both, '1212').advance(both, '1212', 'NW');
    expect(d.refusal(shocking(CUIRASSIERS, '1213'))).toBe('mustPursue');
  });

  test('9.3 the test for having charged is taken once, after the pursuit', () => {
    const d = won({ [HEISE]: '1213 NW' })
      .advance(CUIRASSIERS, '1212', 'NW')
      .dice(9)
      .shock(CUIRASSIERS, '1213');
    expect(tests(d)).toEqual([]);
    d.dice(7).advance(CUIRASSIERS, '1213', 'N');
    expect([tests(d), d.at(CUIRASSIERS)]).toEqual([[`afterCharge ${CUIRASSIERS} 7/6`], '1213 N disordered']);
  });
});

describe('the counter-shock', () => {
  const GUARDS_2 = 'maitland-3-1-guards';
  /** The 92e loses by -1 or less and recoils to 1412. */
  const thrownBack = (others: Counters = {}, setting?: Setting) =>
    fight({ [LIGNE]: '1312 N', [GUARDS]: '1212 S', ...others }, { map: NARROW, ...setting })
      .dice(0)
      .shock(LIGNE, '1212');

  test('8.5 the defenders may advance into the emptied hex, take any facing and attack in their new front', () => {
    const d = thrownBack({ [LIGNE_2]: '1311 N' });
    expect(d.refusal(advancing(GUARDS, '1313'))).toBe('badAdvance');
    expect(d.advance(GUARDS, '1312', 'SW').refusal(shocking(GUARDS, '1311'))).toBe('notInFront');
    expect(strike(d, GUARDS, '1412').modifiers('shock')).toEqual({ ratio: 0, cohesion: 3 });
  });

  test('8.5 ruling: they may stay, or advance and then decline to attack', () => {
    const stayed = thrownBack().pass();
    const advanced = thrownBack().advance(GUARDS, '1312', 'S').pass();
    expect([stayed, advanced].map((d) => `${d.at(GUARDS)} ${stage(d)}`)).toEqual([
      '1212 S done',
      '1312 S done',
    ]);
  });

  test('8.5 ruling: any of the eligible units may go', () => {
    const d = thrownBack({ [GUARDS_2]: '1212 S' }).advance(GUARDS_2, '1312', 'S');
    expect(d.refusal(shocking(GUARDS, '1412'))).toBe('notInBreakthrough');
    expect(where(d, GUARDS, GUARDS_2)).toEqual(['1212 S', '1312 S']);
  });

  test('8.5 guns and disordered troops stay behind', () => {
    const stack = { [GUARDS]: '1212 S', [GUARDS_2]: '1212 S disordered', [HEISE]: '1212 S' };
    const d = fight({ [LIGNE]: '1312 N', ...stack }, { map: NARROW })
      .shock(LIGNE, '1212')
      .dice(0)
      .pass();
    for (const unit of [GUARDS_2, HEISE])
      expect(d.refusal(advancing([GUARDS, unit], '1312'))).toBe('badAdvance');
  });

  test.each<[string, Counters]>([
    ['from a square', { [GUARDS]: '1212 S square' }],
    ['by disordered troops', { [GUARDS]: '1212 S disordered' }],
    ['into a hex that is still held', { [TACON]: '1312 N' }],
  ])('8.5 there is none %s', (_, others) => {
    const d = thrownBack(others);
    expect([d.events('shock')[0].result, stage(d)]).toEqual(['defeat', 'done']);
  });

  test('8.5 [P] cavalry does not counter-shock across the ravine', () => {
    const map = { ...NARROW, ...water('ravine', ['1212', '1312']) };
    const d = fight({ [LIGNE]: '1312 N', [HUSSARS]: '1212 S' }, { map })
      .shock(LIGNE, '1212')
      .dice(0)
      .pass();
    expect([d.events('shock')[0].result, stage(d)]).toEqual(['defeat', 'done']);
  });

  test('8.5 gets no reactions and counts no support', () => {
    const d = thrownBack({ [TACON]: '1412 N', [LIGNE_2]: '1313 S' }).advance(GUARDS, '1312', 'S');
    d.dice(5).shock(GUARDS, '1412');
    expect(d.events('shock')[1]).toMatchObject({ defence: 4, support: [] });
  });

  test('8.5 a 13 in it gives an advance but no breakthrough', () => {
    const d = thrownBack({ [TACON]: '1311 S', [LIGNE_2]: '1310' }).advance(GUARDS, '1312', 'SE');
    d.dice(9).shock(GUARDS, '1311');
    expect([d.events('shock')[1].result, stage(d.advance(GUARDS, '1311', 'SE'))]).toEqual([
      'breakthrough',
      'done',
    ]);
  });

  test('8.5 a -1 in it gives no second counter-shock', () => {
    const edit = alter({ [LIGNE_2]: { strength: 12 } });
    const d = thrownBack({ [LIGNE_2]: '1311 NW' }, { edit }).advance(GUARDS, '1312', 'SE');
    giveWay(d.dice(0).shock(GUARDS, '1311'));
    expect([d.events('shock')[1].total, stage(d)]).toEqual([-1, 'done']);
  });
});
