import { describe, expect, test } from 'vitest';
import type { BattleData } from '../../src/battle/index.ts';
import { chargeOptions } from '../../src/rules/index.ts';
import {
  charging,
  CORNWALL,
  CUIRASSIERS,
  DESHAULLES,
  giveWay,
  GUARDS,
  JAGERS,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_2,
  LIGNE_72,
  MILICE,
  NASSAU,
  PASS,
  strike,
  TACON,
  tests,
  type Counters,
  type Setting,
} from '../support/cast.ts';
import { activation } from '../support/drill.ts';

type Fields = Partial<BattleData['specialMarkers'][number]>;

/** A French marker that Quatre Bras does not have, with the Guards at 1212. */
const raid = (fields: Fields, counters: Counters, setting?: Setting) =>
  activation('raid', {
    special: { id: 'raid', name: 'Raid', side: 'french', ...fields },
    counters: { [GUARDS]: '1212 S', ...counters },
    ...setting,
  });

/** In contact, ready to fire, and ready to charge. */
const ALL_ARMS = { [LIGNE]: '1312 N', [TACON]: '1012 S', [LANCERS]: '1514 N' };
const CHARGE = charging(LANCERS, '1212', '1313');
const SHOT = { type: 'fire', unit: TACON, target: '1212' } as const;
const UNORDERED: Setting = { ordered: [] };

describe('who acts', () => {
  test('2.1.2 with an empty profile every unrouted unit on the map may fire, move, charge and shock', () => {
    const d = raid({}, { ...ALL_ARMS, [LIGNE_2]: '2012 routed' });
    expect(d.activated).toEqual([LIGNE, TACON, LANCERS]);
    d.dice(0).act(SHOT).act(CHARGE).pass();
    expect(strike(d, [LIGNE, LANCERS]).events('shock')).toHaveLength(1);
  });

  test.each<[Fields, string[]]>([
    [{ arms: ['cavalry', 'guns'] }, [TACON, LANCERS]],
    [{ formations: ['pire', 'bachelu'] }, [LIGNE_72, LANCERS]],
    [{ distance: 1 }, [LIGNE]],
    [{ distance: 2 }, [LIGNE, TACON]],
    [{ formations: ['foy'], arms: ['infantry'] }, [LIGNE]],
  ])('2.1.2 %j', (fields, units) => {
    expect(raid(fields, { ...ALL_ARMS, [LIGNE_72]: '2012' }).activated).toEqual(units);
  });

  test('2.1.2 nationalities, of the marker’s own side', () => {
    const d = raid({ side: 'allied', nationalities: ['british'] }, { ...ALL_ARMS, [NASSAU]: '0505' });
    expect([d.prompt, d.activated]).toEqual(['allied move', [GUARDS]]);
  });

  test('2.1.2 units: those who fire or move count toward it', () => {
    const d = raid({ units: 2 }, ALL_ARMS).dice(0).act(SHOT).move(LIGNE, '1312', 'N');
    expect(d.refusal(CHARGE)).toBe('assaultFull');
    expect(d.move(TACON, '0914', 'N').at(TACON)).toBe('0914 N');
  });

  test('2.1.2 a field overrides the ready-made kind, which fills in the rest', () => {
    const d = raid({ kind: 'charge', arms: ['infantry'] }, ALL_ARMS);
    expect([d.activated, d.statuses.length]).toEqual([[LIGNE], 1]);
    expect(d.move(LIGNE, '1312', 'N').pass().active).not.toBe('raid');
  });
});

describe('status', () => {
  test('2.1.2 statusFirst shows every status, and tests are taken first', () => {
    const d = raid({ statusFirst: true, initiative: 3 }, ALL_ARMS, UNORDERED);
    expect([d.prompt, d.statuses.length]).toEqual(['french status', 3]);
    expect(d.pass().refusal({ type: 'test', unit: LIGNE })).toBe('wrongStep');
  });

  test('2.1.2 otherwise each is shown as its unit is used', () => {
    const d = raid({ initiative: 3 }, ALL_ARMS, UNORDERED);
    expect([d.prompt, d.statuses]).toEqual(['french fire', []]);
    expect(d.dice(3).test(LANCERS).statuses).toEqual([`${LANCERS} unordered`]);
    expect([tests(d), d.pass().reach(LANCERS)]).toEqual([[`initiative ${LANCERS} 3/3`], 8]);
  });

  test('2.1.2 with no initiative there is no test', () => {
    expect(raid({}, ALL_ARMS, UNORDERED).refusal({ type: 'test', unit: LIGNE })).toBe('noTest');
  });
});

describe('what they may do', () => {
  test.each([
    ['usual', [4, 2, null]],
    ['reduced', [2, 2, null]],
    ['always-reduced', [2, 2, 2]],
    ['none', [null, null, null]],
  ] as const)('2.1.2 movement %s: ordered, unordered, and after a failed test', (movement, reaches) => {
    const counters = { [LIGNE]: '2012', [LIGNE_72]: '2005', [LIGNE_2]: '2018', [TACON]: '1413 N' };
    const d = raid({ movement, initiative: 3 }, counters, { ordered: [LIGNE] })
      .dice(9)
      .test(LIGNE_2);
    expect([LIGNE, LIGNE_72, LIGNE_2].map((unit) => d.reach(unit))).toEqual(reaches);
  });

  test('2.1.2 with no movement there is no movement step, and so no charge', () => {
    expect(raid({ movement: 'none' }, ALL_ARMS).pass().prompt).toBe('french combat');
  });

  test('2.1.2 a unit that moves after a failed test cannot charge', () => {
    const d = raid({ movement: 'always-reduced', initiative: 3 }, ALL_ARMS, UNORDERED);
    expect(d.dice(9).test(LANCERS).pass().refusal(CHARGE)).toBe('failedTest');
  });

  test('2.1.2 fire: false', () => {
    expect(raid({ fire: false }, ALL_ARMS).prompt).toBe('french move');
  });

  test('2.1.2 charge: false', () => {
    expect(raid({ charge: false }, ALL_ARMS).pass().refusal(CHARGE)).toBe('noCharge');
  });

  test('2.1.2 shock: false leaves the charges, which nobody joins', () => {
    const d = raid({ shock: false }, ALL_ARMS).pass().act(CHARGE).pass();
    expect(d.refusedShock([LIGNE, LANCERS], '1212')).toBe('chargesOnly');
    expect(strike(d, LANCERS).modifiers('shock').charge).toBe(1);
  });

  test('2.1.2 strikers: a shot, a charge and a shock each count', () => {
    const d = raid({ strikers: 2 }, ALL_ARMS).dice(0).act(SHOT).act(CHARGE).pass();
    expect(d.refusedShock([LIGNE, LANCERS], '1212')).toBe('sortieSpent');
    const one = raid({ strikers: 1 }, { ...ALL_ARMS, [DESHAULLES]: '1411 N' })
      .dice(0)
      .act(SHOT);
    expect([one.prompt, one.refusal(CHARGE)]).toEqual(['french move', 'sortieSpent']);
  });
});

describe('mustShock', () => {
  const HORSE: Fields = { arms: ['cavalry'], mustShock: true, initiative: 5 };
  const SECOND: Setting = { options: ['cavalryMustCharge'] };

  test('2.1.2 guns are not called, a move ends at grips, and the attack is owed', () => {
    const d = raid({ mustShock: true }, { ...ALL_ARMS, [LIGNE]: '1412 N' });
    expect([d.activated, d.refusedMove(LIGNE, '1512')]).toEqual([[LIGNE, LANCERS], 'assaultNeedsTarget']);
    expect(d.move(LIGNE, '1312', 'N').pass().refusal(PASS)).toBe('assaultMustAttack');
  });

  test('2.1.2 no more are chosen than may strike', () => {
    const d = raid({ mustShock: true, strikers: 1 }, ALL_ARMS).act(CHARGE);
    expect(d.refusedMove(LIGNE, '1312')).toBe('assaultFull');
  });

  test.each<[string, Fields, Setting]>([
    ['cavalry must charge', HORSE, SECOND],
    ['the marker allows only charges', { ...HORSE, shock: false }, {}],
  ])('2.1.2 where %s, a charge is the way to come to grips', (_, fields, setting) => {
    const d = raid(fields, ALL_ARMS, setting);
    expect([d.prompt, d.refusedMove(LANCERS, '1313')]).toEqual(['french move', 'assaultNeedsTarget']);
    expect(strike(d.act(CHARGE).pass(), LANCERS).events('attack')[0].kind).toBe('charge');
  });

  test('2.1.2 a unit that could charge if ordered may test, and must then charge', () => {
    const far = { [CUIRASSIERS]: '1612 N', [LANCERS_2]: '2012 N' };
    const edit: Setting['edit'] = ({ charts }) => {
      charts.terrain.clear.cavalry = 2;
    };
    const d = raid(HORSE, far, { ...SECOND, ...UNORDERED, edit });
    expect([d.prompt, chargeOptions(d.game, [d.unit(CUIRASSIERS)])]).toEqual(['french move', []]);
    expect(d.refusal({ type: 'test', unit: LANCERS_2 })).toBe('assaultNeedsTarget');
    expect(d.dice(0).test(CUIRASSIERS).refusal(PASS)).toBe('assaultMustClose');
  });

  test('2.1.2 with no movement, those in contact attack', () => {
    const d = raid({ mustShock: true, movement: 'none', initiative: 5 }, ALL_ARMS, UNORDERED);
    expect([d.prompt, d.refusal({ type: 'test', unit: LANCERS })]).toEqual([
      'french combat',
      'assaultNeedsTarget',
    ]);
    expect(d.dice(0).test(LIGNE).refusal(PASS)).toBe('assaultMustAttack');
    expect(giveWay(d.dice(2, 0).shock(LIGNE, '1212')).active).not.toBe('raid');
  });
});

describe('salvo', () => {
  const LINES = {
    [LIGNE]: '1312 N',
    [TACON]: '1413 N',
    [LANCERS]: '1514 N',
    [JAGERS]: '1211 S',
    [CORNWALL]: '1414 S',
    [MILICE]: '1314 S',
  };
  const naming = (...units: string[]) => ({ type: 'salvo', units }) as const;

  test('2.1.2 it takes the place of an activation, and each target tests with its modifier', () => {
    const d = raid({ salvo: true, units: 4, modifier: -2 }, LINES);
    expect([d.prompt, d.activated]).toEqual(['french salvo', []]);
    d.dice(2, 2, 2, 2).act(naming(GUARDS, JAGERS, CORNWALL, MILICE));
    expect(d.events('test').map(({ total }) => total)).toEqual([0, 0, 0, 0]);
  });

  test('2.1.2 units limits the targets, and arms the firers', () => {
    const d = raid({ salvo: true, units: 1, arms: ['infantry'] }, LINES);
    expect([d.refusal(naming(GUARDS, JAGERS)), d.refusal(naming(CORNWALL))]).toEqual([
      'salvoTooMany',
      'salvoTarget',
    ]);
    expect(tests(d.dice(4).act(naming(JAGERS)))).toEqual([`salvo ${JAGERS} 4/4`]);
  });
});
