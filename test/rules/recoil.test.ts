import { describe, expect, test } from 'vitest';
import {
  CAMERON,
  CORNWALL,
  corridor,
  DRAGOONS,
  fight,
  HEISE,
  JAGERS,
  LIGNE,
  LIGNE_2,
  LINCOLN,
  losses,
  MILICE,
  moves,
  NASSAU,
  NASSAU_2,
  PASS,
  ponds,
  recoilChoices,
  SCOTS,
  STEVENART,
  TACON,
  tests,
  water,
  way,
  where,
  type Counters,
  type Ground,
} from '../support/cast.ts';

/** The 92e beats the Nassauers at 1212 from 1312. */
const beaten = (others: Counters, map: Ground, ...rolls: number[]) =>
  fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S', ...others }, { map })
    .dice(9, ...rolls)
    .shock(LIGNE, '1212');

/** The same along row 12, from 1210 against 1211. */
const pushed = (others: Counters, ground: Ground, ...rolls: number[]) =>
  fight({ [LIGNE]: '1210 NW', [NASSAU]: '1211 SE', ...others }, { map: corridor(ground) })
    .dice(9, ...rolls)
    .shock(LIGNE, '1211')
    .skip('reactionFire');

/** It has 1212 in its zone. */
const BEHIND = { [LIGNE_2]: '1213 SE' };

describe('the choice of hex', () => {
  test('10.3 [P] the Allies recoil toward the north, and their owner chooses among equals', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S' })
      .dice(5)
      .shock(LIGNE, '1212');
    expect([d.prompt, recoilChoices(d)]).toEqual(['allied recoil', ['1112', '1113']]);
    expect(
      d
        .dice(0)
        .act({ type: 'recoil', path: ['1113'] })
        .at(NASSAU),
    ).toBe('1113 S');
  });

  test('10.3 [P] the French recoil toward the south', () => {
    const d = fight({ [NASSAU]: '1112 S', [LIGNE]: '1212 N' })
      .dice(5)
      .shock(NASSAU, '1212');
    expect([d.prompt, recoilChoices(d)]).toEqual(['french recoil', ['1312', '1313']]);
  });

  test('10.3 no other way is accepted, nor staying', () => {
    const d = beaten({}, {});
    for (const path of [['1213'], ['1211'], ['1112', '1012']])
      expect(d.refusal({ type: 'recoil', path })).toBe('badRecoil');
    expect(d.refusal(PASS)).toBe('badRecoil');
  });

  test('10.3 distance from the attacker comes before nearness to the edge', () => {
    const d = fight({ [LIGNE]: '1112 S', [NASSAU]: '1212 N' })
      .dice(5, 0)
      .shock(LIGNE, '1212');
    expect(d.at(NASSAU)).toBe('1213 N');
  });

  test('10.3 distance is counted from the nearest attacker', () => {
    const d = fight({ [LIGNE]: '1312 N', [LIGNE_2]: '1213 SE', [NASSAU]: '1212 S' });
    expect(d.dice(0, 0).shock([LIGNE, LIGNE_2], '1212').at(NASSAU)).toBe('1112 S');
  });

  test('10.3 an enemy that is not attacking does not count for distance', () => {
    expect(recoilChoices(beaten({ [TACON]: '1114' }, {}))).toEqual(['1112', '1113']);
  });

  test('10.3 the cost of the hex does not matter', () => {
    const map = { terrain: { woods: ['1112'] }, ...water('ravine', ['1212', '1112']) };
    expect(recoilChoices(beaten({}, map))).toEqual(['1112', '1113']);
  });

  test('10.3 a hex that holds an enemy is closed', () => {
    expect(beaten({ [TACON]: '1112' }, {}, 0).at(NASSAU)).toBe('1113 S');
  });
});

describe('class 1', () => {
  test('10.3 a hex outside zones comes first, even one next to the attacker', () => {
    expect(beaten({ [CORNWALL]: '1112' }, ponds('1113', '1213'), 0).at(NASSAU)).toBe('1313 S');
  });

  test('10.3 a hex with a friend with whom it may stack is as good as an empty one', () => {
    expect(recoilChoices(beaten({ [JAGERS]: '1112' }, {}))).toEqual(['1112', '1113']);
  });

  test('10.3 units go together, and may always stack in an empty hex', () => {
    const d = pushed({ [LINCOLN]: '1211 SE' }, {}, 0, 0);
    expect(where(d, NASSAU, LINCOLN)).toEqual(['1212 SE', '1212 SE']);
  });

  test.each<[string, Ground]>([
    ['into woods', { terrain: { woods: ['1212'] } }],
    ['[P] over the ravine', water('ravine', ['1211', '1212'])],
  ])('10.3 guns that cannot follow %s are eliminated', (_, ground) => {
    const d = pushed({ [HEISE]: '1211 SE' }, ground, 0);
    expect([d.at(NASSAU), losses(d)]).toEqual(['1212 SE', [`${HEISE} abandoned`]]);
  });

  test('10.3 guns that cannot follow take no room in the hex where their troops end', () => {
    const d = pushed({ [HEISE]: '1211 SE', [STEVENART]: '1212 SE' }, water('ravine', ['1211', '1212']), 0);
    expect([d.at(NASSAU), losses(d)]).toEqual(['1212 SE', [`${HEISE} abandoned`]]);
  });

  test('10.3 guns follow by road into woods', () => {
    const d = pushed(
      { [HEISE]: '1211 SE' },
      { terrain: { woods: ['1212'] }, ...way('track', '1211', '1212') },
      0,
      0,
    );
    expect(d.at(HEISE)).toBe('1212 SE');
  });
});

describe('class 2', () => {
  test('10.3 goes through friends to the nearest free hex, and each unit passed tests after the recoil', () => {
    const d = pushed({ [CORNWALL]: '1212 N', [HEISE]: '1212 N' }, {}, 7, 5, 0);
    expect(where(d, NASSAU, CORNWALL, HEISE)).toEqual(['1213 SE', '1212 N disordered', '1212 N']);
    expect(tests(d)).toEqual([
      `passedThrough ${CORNWALL} 7/6`,
      `passedThrough ${HEISE} 5/5`,
      `shock ${NASSAU} 0/5`,
    ]);
  });

  test('10.3 goes 3 hexes at most', () => {
    const two = { [CORNWALL]: '1212', [CAMERON]: '1213' };
    expect(moves(pushed(two, {}, 0, 0, 0))).toEqual([`recoil ${NASSAU} 1212-1213-1214`]);
    expect(losses(pushed({ ...two, [SCOTS]: '1214' }, {}))).toEqual([`${NASSAU} noRecoil`]);
  });

  test('10.3 may end on a friend with whom it may stack, who takes no test', () => {
    const d = pushed({ [CORNWALL]: '1212', [JAGERS]: '1213 N' }, {}, 0, 0);
    expect([d.at(NASSAU), tests(d).length]).toEqual(['1213 N', 2]);
  });

  test('10.3 goes through a square, which stands', () => {
    const d = pushed({ [NASSAU_2]: '1212 N square' }, {}, 0, 0);
    expect(where(d, NASSAU, NASSAU_2)).toEqual(['1213 SE', '1212 N square']);
  });

  test('10.3 a routed friend passed through runs instead of testing', () => {
    const d = pushed({ [JAGERS]: '1212 routed' }, {}, 0);
    expect([d.at(JAGERS), tests(d)]).toEqual(['1214 routed', [`shock ${NASSAU} 0/5`]]);
  });

  test('10.3 does not go through friends who stand in an enemy zone', () => {
    const map = ponds('1113', '1211', '1213', '1313');
    const d = beaten({ [CORNWALL]: '1112', [LIGNE_2]: '1111 SW' }, map);
    expect(losses(d)).toEqual([`${NASSAU} noRecoil`]);
  });

  test('10.3 comes before an enemy zone', () => {
    const d = beaten({ [CORNWALL]: '1112' }, ponds('1113', '1213', '1313'));
    expect(recoilChoices(d)).toEqual(['1112-1011', '1112-1012']);
  });

  test('10.3 ruling: the owner chooses the way as well as the hex', () => {
    const d = beaten({ [CORNWALL]: '1112', [CAMERON]: '1113' }, ponds('1011', '1013', '1213', '1313'));
    expect(recoilChoices(d)).toEqual(['1112-1012', '1113-1012']);
    d.dice(0, 0).act({ type: 'recoil', path: ['1113', '1012'] });
    expect(tests(d)[0]).toBe(`passedThrough ${CAMERON} 0/6`);
  });
});

describe('class 3', () => {
  test.each([
    ['and then tests', 4, '1212 SE disordered'],
    ['and is lost if it then routs with nowhere to run', 5, 'eliminated'],
  ])('10.3 in an enemy zone a unit loses a step, %s', (_, roll, state) => {
    const d = pushed(BEHIND, {}, roll);
    expect([tests(d), d.at(NASSAU)]).toEqual([[`shock ${NASSAU} ${roll}/4`], state]);
  });

  test('10.3 each unit that recoils loses a step, but not the friend it joins', () => {
    const d = pushed({ [HEISE]: '1211 SE', [JAGERS]: '1212 N', ...BEHIND }, {}, 0, 0);
    expect(where(d, NASSAU, HEISE, JAGERS)).toEqual(['1212 N disordered', '1212 N disordered', '1212 N']);
  });

  test.each<[string, Counters, string[]]>([
    ['do not enter an empty enemy zone', {}, []],
    ['enter an enemy zone where friendly troops stand', { [JAGERS]: '1212' }, [`recoil ${HEISE} 1212`]],
  ])('10.3 ruling: guns recoiling alone %s', (_, friends, recoils) => {
    const counters = { [LIGNE]: '1210 NW', [MILICE]: '1211 NW disordered', [HEISE]: '1211 NW', ...BEHIND };
    const d = fight({ ...counters, ...friends }, { map: corridor() });
    expect(moves(d.dice(9).shock(LIGNE, '1211'))).toEqual(recoils);
  });
});

describe('class 4', () => {
  test.each<[string, Counters, Ground]>([
    ['[P] a pond', {}, ponds('1212')],
    ['an enemy', { [TACON]: '1212' }, {}],
    ['a friend in an enemy zone, with whom it may not stack', { [CORNWALL]: '1212', ...BEHIND }, {}],
    ['a friend with only an enemy zone beyond', { [CORNWALL]: '1212', [LIGNE_2]: '1214 SE' }, {}],
    [
      'a friend with no way on but the hex left',
      { [CORNWALL]: '1212' },
      { terrain: { pond: ['1213'], village: ['1211'] } },
    ],
  ])('10.3 %s behind a unit eliminates it', (_, others, ground) => {
    const d = pushed(others, ground);
    expect([losses(d), d.prompt]).toEqual([[`${NASSAU} noRecoil`], 'french advance']);
  });

  test('10.3 [P] cavalry with the ravine behind it is eliminated', () => {
    const map = corridor(water('ravine', ['1211', '1212']));
    const d = fight({ [LIGNE]: '1210 NW', [DRAGOONS]: '1211 SE' }, { map })
      .dice(5)
      .shock(LIGNE, '1211');
    expect(losses(d)).toEqual([`${DRAGOONS} noRecoil`]);
  });

  test('10.3 no unit recoils off the map', () => {
    const d = fight({ [LIGNE]: '0201 N', [NASSAU]: '0101 S', [TACON]: '0102' })
      .dice(5)
      .shock(LIGNE, '0101');
    expect(losses(d)).toEqual([`${NASSAU} noRecoil`]);
  });
});
