import { describe, expect, test } from 'vitest';
import {
  advancing,
  alter,
  charged,
  CORNWALL,
  corridor,
  CUIRASSIERS,
  CUIRASSIERS_2,
  fight,
  giveWay,
  GUARDS,
  HEISE,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LINCOLN,
  losses,
  MILICE,
  moves,
  NARROW,
  NASSAU,
  PASS,
  recoilChoices,
  row,
  stage,
  STEVENART,
  TACON,
  tests,
  where,
  type Counters,
  type Setting,
} from '../support/cast.ts';

/** The 92e attacks 1212 from 1312, with one way back for each side. */
const attack = (others: Counters, ...rolls: number[]) =>
  fight({ [LIGNE]: '1312 N', ...others }, { map: NARROW })
    .dice(...rolls)
    .shock(LIGNE, '1212');

describe('the bands', () => {
  test.each([
    [13, MILICE, [9], ['1312 N', '1112 S disordered'], 'french advance'],
    [12, MILICE, [8, 3], ['1312 N', '1112 S'], 'french advance'],
    [12, MILICE, [8, 4], ['1312 N', '1112 S disordered'], 'french advance'],
    [4, GUARDS, [6, 7], ['1312 N', '1112 S'], 'french advance'],
    [3, GUARDS, [5, 5], ['1412 N', '1212 S'], 'done'],
    [0, GUARDS, [2, 6], ['1412 N disordered', '1212 S'], 'done'],
    [-1, GUARDS, [1], ['1412 N disordered', '1212 S'], 'allied counterAdvance'],
  ])('8.3 a total of %d against %s, rolling %j', (total, enemy, rolls, after, next) => {
    const d = attack({ [enemy]: '1212 S' }, ...rolls);
    expect([d.events('shock')[0].total, where(d, LIGNE, enemy), stage(d)]).toEqual([total, after, next]);
  });

  test.each([
    ['recoils and tests', [6, 3, 5], ['1112 N disordered', '1112 N']],
    ['loses a step and recoils', [7], ['1112 N disordered', '1112 N disordered']],
  ])('8.3 every defending unit, guns too, %s', (_, rolls, after) => {
    const d = attack({ [MILICE]: '1212 N', [STEVENART]: '1212 N' }, ...rolls);
    expect(where(d, STEVENART, MILICE)).toEqual(after);
  });

  test('8.3 units that did not attack stay where they are', () => {
    const d = attack({ [LIGNE_2]: '1312 N', [TACON]: '1312 N', [NASSAU]: '1212 S' }, 0, 0);
    expect(where(d, LIGNE, LIGNE_2, TACON)).toEqual(['1412 N', '1312 N', '1312 N']);
  });
});

describe('guns', () => {
  const BATTERIES = { [HEISE]: '1212 N', [STEVENART]: '1212 N' };
  const weak = (roll: number[]) =>
    fight({ [LIGNE]: '1312 N', ...BATTERIES }, { map: NARROW, edit: alter({ [LIGNE]: { strength: 1 } }) })
      .dice(...roll)
      .shock(LIGNE, '1212');

  test('8.3 with no troops are eliminated on 4', () => {
    const d = weak([2]);
    expect([d.events('shock')[0].total, losses(d)]).toEqual([
      4,
      [`${HEISE} overrun`, `${STEVENART} overrun`],
    ]);
    expect(stage(d)).toBe('french advance');
  });

  test('8.3 with no troops hold on 3', () => {
    expect(where(weak([1, 0]), HEISE, STEVENART, LIGNE)).toEqual(['1212 N', '1212 N', '1412 N']);
  });

  test('8.3 that are routed and alone are eliminated on 4 or more', () => {
    expect(losses(attack({ [HEISE]: '1212 routed' }, 0))).toEqual([`${HEISE} overrun`]);
  });

  test('8.3 left alone by the result recoil by themselves', () => {
    const d = attack({ [MILICE]: '1212 N disordered', [HEISE]: '1212 N' }, 6);
    expect(where(d, MILICE, HEISE)).toEqual(['1011 routed', '1112 N disordered']);
  });
});

describe('routs in a result', () => {
  test('8.3 a defender routed by its step runs, and does not recoil', () => {
    expect(moves(attack({ [MILICE]: '1212 S disordered' }, 8))).toEqual([`run ${MILICE} 1112-1011`]);
  });

  test('8.3 an attacker routed by its step runs, and does not recoil', () => {
    const d = attack({ [LIGNE]: '1312 N disordered', [GUARDS]: '1212 S' }, 0);
    expect(moves(d)).toEqual([`run ${LIGNE} 1412-1512`]);
  });

  test('8.3 a defender routed by its test runs from where it recoiled', () => {
    const d = attack({ [NASSAU]: '1212 S disordered' }, 5, 5);
    expect([moves(d)[0], d.at(NASSAU)]).toEqual([`recoil ${NASSAU} 1112`, '0911 routed']);
  });

  test('8.3 a defender already routed runs once on 4 to 12, with no test', () => {
    const d = attack({ [NASSAU]: '1212 routed' }, 9);
    expect([d.events('shock')[0].total, moves(d)]).toEqual([12, [`run ${NASSAU} 1112-1011`]]);
  });

  test('8.3 ruling: a defender already routed is eliminated on 13', () => {
    const d = attack({ [MILICE]: '1212 routed' }, 6);
    expect([d.events('shock')[0].total, losses(d)]).toEqual([13, [`${MILICE} losses`]]);
  });

  test('8.3 ruling: no unit runs twice for one result', () => {
    // The militia can only run as far as 1212; the guns, who may not stack with it, then pass through.
    const d = fight(
      { [LIGNE]: '1210 NW', [MILICE]: '1211 NW disordered', [HEISE]: '1211 NW' },
      { map: corridor({ terrain: { hedge: ['1212'] } }) },
    );
    d.dice(6).shock(LIGNE, '1211');
    expect(moves(d)).toEqual([`run ${MILICE} 1212`, `recoil ${HEISE} 1212-1213`]);
  });

  test('8.3 ruling: a friend that a recoil passed through does not run to the hex shocked', () => {
    // The village is outside the 92e's zone, and nearest to the only way home, through 1111.
    const pond = [...row(11).filter((hex) => hex !== '1111'), ...row(13)];
    const counters = {
      [LIGNE]: '1210 NW',
      [NASSAU]: '1211 SE',
      [CORNWALL]: '1212 disordered',
      [TACON]: '1111',
    };
    const d = fight(counters, { map: { terrain: { village: ['1211'], pond } } });
    d.dice(9, 9, 0).shock(LIGNE, '1211');
    expect(where(d, NASSAU, CORNWALL)).toEqual(['1213 SE', '1212 routed']);
  });
});

describe('the order of a result', () => {
  const TWO_STACKS = { [LIGNE]: '1313 N', [LIGNE_2]: '1312 N', [GUARDS]: '1212 S' };

  test('8.3 ruling: stacks recoil in the order of their hexes, and only then are the tests taken', () => {
    const d = fight(TWO_STACKS).dice(0).shock([LIGNE, LIGNE_2], '1212');
    expect(recoilChoices(d)).toEqual(['1411', '1412']);
    d.act({ type: 'recoil', path: ['1411'] });
    expect([recoilChoices(d), tests(d)]).toEqual([['1412', '1413'], []]);
    d.dice(5, 6).act({ type: 'recoil', path: ['1413'] });
    expect(where(d, LIGNE, LIGNE_2)).toEqual(['1413 N', '1411 N disordered']);
  });

  test('8.3 ruling: steps are lost and routed units run before any stack recoils', () => {
    const edit = alter({ [GUARDS]: { strength: 9 } });
    const d = fight({ ...TWO_STACKS, [LIGNE]: '1313 N disordered' }, { edit });
    d.dice(1).shock([LIGNE, LIGNE_2], '1212');
    expect([where(d, LIGNE, LIGNE_2), d.prompt]).toEqual([
      ['1512 routed', '1312 N disordered'],
      'french recoil',
    ]);
  });
});

describe('the advance', () => {
  const won = (attackers: Counters, setting?: Setting) =>
    fight({ ...attackers, [NASSAU]: '1212 S' }, { map: NARROW, ...setting })
      .dice(6, 0)
      .shock(Object.keys(attackers), '1212');

  test('8.4 is compulsory, into the emptied hex, whatever the zones, with any facing', () => {
    const d = won({ [LIGNE]: '1312 N' });
    expect([d.refusal(PASS), d.refusal(advancing(LIGNE, '1211'))]).toEqual(['mustAdvance', 'badAdvance']);
    expect([d.advance(LIGNE, '1212', 'SW').at(LIGNE), stage(d)]).toEqual(['1212 SW', 'done']);
  });

  test('8.4 is made by all the attackers of one hex', () => {
    const d = won({ [LIGNE]: '1312 N', [LIGNE_2]: '1312 N' });
    expect(d.refusal(advancing(LIGNE, '1212'))).toBe('badAdvance');
    expect(where(d.advance([LIGNE, LIGNE_2], '1212', 'N'), LIGNE, LIGNE_2)).toEqual(['1212 N', '1212 N']);
  });

  test.each([
    ['from two hexes', LIGNE_2, '1313 N'],
    ['that may not stack', LIGNE_100, '1312 N'],
  ])('8.4 the owner chooses between attackers %s', (_, other, spec) => {
    const attackers = { [LIGNE]: '1312 N', [other]: spec };
    expect(won(attackers).refusal(advancing([LIGNE, other], '1212'))).toBe('badAdvance');
    for (const unit of [LIGNE, other])
      expect(won(attackers).advance(unit, '1212', 'N').at(unit)).toBe('1212 N');
  });

  test('8.4 is not made by units that did not attack', () => {
    const d = attack({ [LIGNE_2]: '1312 N', [TACON]: '1312 N', [NASSAU]: '1212 S' }, 5, 0);
    for (const other of [LIGNE_2, TACON])
      expect(d.refusal(advancing([LIGNE, other], '1212'))).toBe('badAdvance');
  });

  test('8.4 chargers go before others', () => {
    const d = charged({ [CUIRASSIERS_2]: '1313 N', [LINCOLN]: '1212 S' });
    d.dice(0, 0).shock([CUIRASSIERS, CUIRASSIERS_2], '1212').pass();
    expect(d.refusal(advancing(CUIRASSIERS_2, '1212'))).toBe('badAdvance');
    expect(d.dice(0).advance(CUIRASSIERS, '1212', 'N').at(CUIRASSIERS)).toBe('1212 N');
  });

  test('8.4 none advances if none can enter the hex', () => {
    const d = fight({ [LIGNE]: '1206 NE', [NASSAU]: '1205 SW' }, { turn: 3 });
    giveWay(d.dice(5, 0).shock(LIGNE, '1205'));
    expect([d.at(LIGNE), d.events('shock')[0].result, stage(d)]).toEqual(['1206 NE', 'success', 'done']);
  });
});
