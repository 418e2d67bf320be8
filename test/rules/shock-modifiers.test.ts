import { describe, expect, test } from 'vitest';
import {
  alter,
  CUIRASSIERS,
  DRAGOONS,
  fight,
  giveWay,
  GUARDS,
  HEISE,
  JAGERS,
  LANCERS,
  LANCERS_2,
  LIGNE,
  LIGNE_2,
  march,
  MILICE,
  NARROW,
  NASSAU,
  play,
  STEVENART,
  strike,
  TACON,
  water,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';

const FRONT = { [LIGNE]: '1312 N' };
const ENEMY = { [NASSAU]: '1212 S' };

/** The roll of an attack on 1212 by all of these units. */
function weigh(attackers: Counters, others: Counters, setting?: Setting) {
  const d = strike(fight({ ...attackers, ...others }, setting), Object.keys(attackers));
  return { ...d.events('shock')[0], modifiers: d.modifiers('shock') };
}

describe('strength and cohesion', () => {
  test.each([
    [12, 2, 4],
    [12, 3, 4],
    [11, 3, 3],
    [9, 3, 3],
    [8, 3, 2],
    [6, 3, 2],
    [11, 6, 1],
    [9, 6, 1],
    [8, 6, 0],
    [6, 6, 0],
    [8, 9, -1],
    [6, 9, -1],
    [5, 8, -2],
    [4, 8, -2],
    [4, 9, -3],
    [1, 12, -3],
  ])('8.3 a ratio of %d to %d gives %d', (attack, defence, ratio) => {
    const edit = alter({ [LIGNE]: { strength: attack }, [NASSAU]: { strength: defence } });
    expect(weigh(FRONT, ENEMY, { edit })).toMatchObject({
      attack,
      defence,
      modifiers: { ratio },
      total: 5 + ratio,
    });
  });

  test.each<[string, Counters, number, number]>([
    ['two units: both strengths, the best cohesion', { [JAGERS]: '1212 S', [MILICE]: '1212 S' }, 6, 1],
    ['a disordered unit: its lower values', { [GUARDS]: '1212 S disordered' }, 4, -1],
    ['troops with guns: the troops alone', { [MILICE]: '1212 S', [HEISE]: '1212 S' }, 2, 2],
    ['a battery: strength 1', { [STEVENART]: '1212 S' }, 1, 1],
    ['two batteries: strength 1 in all', { [STEVENART]: '1212 S', [HEISE]: '1212 S' }, 1, 0],
    ['guns with routed troops: the guns', { [STEVENART]: '1212 S', [GUARDS]: '1212 routed' }, 1, 1],
    ['troops with routed troops: the unrouted', { [MILICE]: '1212 S', [GUARDS]: '1212 routed' }, 2, 2],
    ['routed units: their disordered values', { [NASSAU]: '1212 routed', [MILICE]: '1212 routed' }, 6, 1],
  ])('8.3 the defenders who count among %s', (_, defenders, defence, cohesion) => {
    const roll = weigh(FRONT, defenders);
    expect([roll.defence, roll.modifiers.cohesion ?? 0]).toEqual([defence, cohesion]);
  });

  test("8.3 the attackers' strengths add up, and their best cohesion counts", () => {
    const roll = weigh({ [LIGNE]: '1312 N disordered', [LIGNE_2]: '1313 N' }, { [JAGERS]: '1212 S' });
    expect([roll.attack, roll.modifiers]).toEqual([9, { ratio: 2, cohesion: 1 }]);
  });

  test('8.3 a unit in the hex that does not attack adds nothing', () => {
    expect(weigh(FRONT, { [LIGNE_2]: '1312 N', [TACON]: '1312 N', ...ENEMY }).attack).toBe(5);
  });
});

describe('front, rear and square', () => {
  const BOTH_SIDES = { ...FRONT, [LIGNE_2]: '1112 S' };

  test.each<[string, Counters, string, object]>([
    ['both front hexes', { ...FRONT, [LIGNE_2]: '1313 N' }, '1212 S', { ratio: 2 }],
    ['the rear', FRONT, '1212 N', { ratio: 0, rear: 2 }],
    ['beside the front', FRONT, '1212 SW', { ratio: 0, rear: 2 }],
    ['two rear hexes', BOTH_SIDES, '1212 NW', { ratio: 2, rear: 2 }],
    ['front and rear', BOTH_SIDES, '1212 S', { ratio: 2, frontAndRear: 3 }],
    ['any side of a routed unit', FRONT, '1212 S routed', { ratio: 0, cohesion: 1, rear: 2 }],
    ['all sides of a square', BOTH_SIDES, '1212 S square', { ratio: 2, square: 1 }],
  ])('8.3 infantry attacking from %s', (_, attackers, spec, modifiers) => {
    expect(weigh(attackers, { [NASSAU]: spec }).modifiers).toEqual(modifiers);
  });

  test('8.3 a village has no rear', () => {
    const map = { terrain: { village: ['1212'] } };
    expect(weigh(BOTH_SIDES, ENEMY, { map }).modifiers).toEqual({ ratio: 2, terrain: -2 });
  });

  test.each<[string, Counters, number]>([
    ['cavalry alone', { [LANCERS]: '1312 N', [LANCERS_2]: '1313 N' }, -3],
    ['cavalry with infantry', { [LANCERS]: '1312 N', [LIGNE]: '1313 N' }, 1],
  ])('8.3 %s against a square', (_, attackers, square) => {
    const edit = alter({ [LIGNE]: { formation: 'pire', strength: 3 } });
    expect(weigh(attackers, { [NASSAU]: '1212 S square' }, { edit }).modifiers).toEqual({ ratio: 0, square });
  });
});

describe('the charge bonus', () => {
  test.each([
    ['heavy cavalry', [CUIRASSIERS], '1212 S', 3],
    ['light cavalry', [LANCERS], '1212 S', 1],
    ['two light regiments', [LANCERS, LANCERS_2], '1212 S', 1],
    ['light and heavy cavalry', [LANCERS, CUIRASSIERS], '1212 S', 3],
    ['heavy cavalry against a square', [CUIRASSIERS], '1212 S square', undefined],
  ])('8.3 of %s', (_, units, spec, bonus) => {
    const horse = Object.fromEntries(units.map((unit) => [unit, '1512 N']));
    const edit = alter({ [CUIRASSIERS]: { formation: 'pire' } });
    const d = march({ [LANCERS_2]: '2012', ...horse, [NASSAU]: spec }, { edit });
    strike(d.charge(units, '1212', '1312', 'N').pass(), units);
    expect(d.modifiers('shock').charge).toBe(bonus);
  });

  test('8.3 is that of the chargers, not of heavier cavalry that joins them', () => {
    const edit = alter({ [CUIRASSIERS]: { formation: 'pire' } });
    const d = march({ [LANCERS]: '1512 N', [CUIRASSIERS]: '1313 N', ...ENEMY }, { edit });
    strike(d.charge(LANCERS, '1212', '1312', 'N').pass(), [LANCERS, CUIRASSIERS]);
    expect(d.modifiers('shock').charge).toBe(1);
  });
});

describe('the ground', () => {
  const [LEFT, RIGHT]: [string, string][] = [
    ['1212', '1312'],
    ['1212', '1313'],
  ];
  const mixed = { streams: [...water('stream', LEFT).streams, ...water('ravine', RIGHT).streams] };

  test.each<[string, Ground, object]>([
    ['both in a village or farm', { terrain: { village: ['1312'], farm: ['1313'] } }, { fromVillage: -1 }],
    ['one in a village', { terrain: { village: ['1312'] } }, {}],
    ['both in woods', { terrain: { woods: ['1312', '1313'] } }, {}],
    ['both across a stream', water('stream', LEFT, RIGHT), { hexside: -1 }],
    ['both across the ravine', water('ravine', LEFT, RIGHT), { hexside: -2 }],
    ['one across a stream and one across the ravine', mixed, { hexside: -1 }],
    ['one across the ravine', water('ravine', LEFT), {}],
    ['both lower', { elevation: { 2: ['1212'] } }, { slope: -1 }],
    ['one lower', { elevation: { 0: ['1312'] } }, {}],
    ['both higher', { elevation: { 0: ['1212'] } }, {}],
    [
      'both lower and across a stream from woods',
      { elevation: { 2: ['1212'] }, terrain: { woods: ['1212'] }, ...water('stream', LEFT, RIGHT) },
      { slope: -1, hexside: -1, terrain: -1 },
    ],
  ])('8.3 two attackers, %s', (_, map, modifiers) => {
    const roll = weigh({ ...FRONT, [LIGNE_2]: '1313 N' }, ENEMY, { map });
    expect(roll.modifiers).toEqual({ ratio: 2, ...modifiers });
  });

  test('0.2 ruling: -1 for each level, counted from the highest attacker', () => {
    const map = { elevation: { 3: ['1212'], 0: ['1312'] } };
    expect(weigh(FRONT, ENEMY, { map }).modifiers.slope).toBe(-3);
    expect(weigh({ ...FRONT, [LIGNE_2]: '1313 N' }, ENEMY, { map }).modifiers.slope).toBe(-2);
  });
});

describe('support', () => {
  test.each<[string, Counters, number]>([
    ['troops next to the target and the attacker, whatever their facing', { [GUARDS]: '1211 N' }, 10],
    ['troops on both sides', { [JAGERS]: '1211', [DRAGOONS]: '1313' }, 12],
    ['both units of a stack', { [JAGERS]: '1211', [MILICE]: '1211' }, 11],
    ['disordered troops, at their lower strength', { [JAGERS]: '1211 disordered' }, 8],
    ['a square', { [JAGERS]: '1211 square' }, 9],
    ['no troops next to the target only', { [JAGERS]: '1213' }, 5],
    ['no troops next to the attacker only', { [JAGERS]: '1311' }, 5],
    ['no routed troops', { [JAGERS]: '1211 routed' }, 5],
    ['no guns', { [HEISE]: '1211' }, 5],
    ["none of the attacker's friends", { [LIGNE_2]: '1211' }, 5],
  ])('8.3 comes from %s', (_, others, defence) => {
    expect(weigh(FRONT, { ...ENEMY, ...others }).defence).toBe(defence);
  });

  test('8.3 counts once beside two attackers, and adds no cohesion', () => {
    const roll = weigh({ ...FRONT, [LIGNE_2]: '1213 NE' }, { [NASSAU]: '1212 S square', [GUARDS]: '1313' });
    expect([roll.defence, roll.support, roll.modifiers]).toEqual([10, [GUARDS], { ratio: 0, square: 1 }]);
  });

  test('8.3 is not given by troops that were fired on, even by a miss', () => {
    const d = play({ ...FRONT, [TACON]: '1210 NW', ...ENEMY, [JAGERS]: '1211' });
    strike(d.dice(0).fire(TACON, '1211').skip('move'), LIGNE);
    expect(d.events('shock')[0].support).toEqual([]);
  });

  test('8.3 is not given by troops that were attacked', () => {
    const d = fight({ ...FRONT, [LIGNE_2]: '1210 NW', ...ENEMY, [GUARDS]: '1211 SE' });
    giveWay(d.dice(2, 0).shock(LIGNE_2, '1211'));
    expect([d.at(GUARDS), strike(d, LIGNE).events('shock')[1].support]).toEqual(['1211 SE', []]);
  });

  test('8.3 takes no result', () => {
    const d = fight({ ...FRONT, ...ENEMY, [MILICE]: '1211 S' }, { map: NARROW });
    d.dice(9, 9).shock(LIGNE, '1212');
    expect(where(d, NASSAU, MILICE)).toEqual(['1112 S disordered', '1211 S']);
  });
});
