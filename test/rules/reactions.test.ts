import { describe, expect, test } from 'vitest';
import { evasions, reactingHex } from '../../src/rules/index.ts';
import {
  alter,
  BIJLEVELD,
  charged,
  corridor,
  CUIRASSIERS,
  CUIRASSIERS_2,
  DRAGOONS,
  FAR_FIGHT,
  fight,
  HEISE,
  HUSSARS,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LINCOLN,
  march,
  MILICE,
  NASSAU,
  shocking,
  stage,
  STEVENART,
  TACON,
  tests,
  water,
  where,
  type Counters,
  type Ground,
} from '../support/cast.ts';
import type { Drill } from '../support/drill.ts';

const SQUARE = { type: 'square', hex: '1212' } as const;
const COUNTER_CHARGE = { type: 'counterCharge' } as const;
const evading = (to: string) => ({ type: 'evade', to, facing: 'NE' }) as const;
const refuges = (d: Drill) =>
  d.hexNames(evasions(d.game, d.game.play.attack!, reactingHex(d.game)).map((path) => path.at(-1)!));

/** The roll came with no reaction asked: on open ground a win then waits for the choice of a recoil. */
const UNOPPOSED = 'allied recoil';

describe('evasion', () => {
  const pressed = (others: Counters = {}, map?: Ground) =>
    fight({ [LIGNE]: '1312 N', [DRAGOONS]: '1212 S', ...others, ...FAR_FIGHT }, { map }).shock(LIGNE, '1212');

  test('8.2.1 goes 1 or 2 hexes, none of them held by the enemy or in its zone', () => {
    const d = pressed();
    expect(refuges(d).join(' ')).toBe('1011 1012 1013 1111 1112 1113 1114 1213 1214 1313 1314 1412 1413');
    for (const to of ['1212', '1211', '1210', '0912']) expect(d.refusal(evading(to))).toBe('cannotEvade');
  });

  test('8.2.1 takes the whole stack, with any facing, and ends the attack before any other reaction', () => {
    const d = pressed({ [HUSSARS]: '1212 S', [BIJLEVELD]: '1212 S' }).act(evading('1012'));
    expect(where(d, DRAGOONS, HUSSARS, BIJLEVELD)).toEqual(['1012 NE', '1012 NE', '1012 NE']);
    expect([d.prompt, d.events('shock')]).toEqual(['french advance', []]);
  });

  test('8.2.1 the attacker may advance or stay, and has no breakthrough', () => {
    expect(pressed().act(evading('1112')).pass().at(LIGNE)).toBe('1312 N');
    const d = pressed().act(evading('1112')).advance(LIGNE, '1212', 'N');
    expect([d.at(LIGNE), stage(d)]).toEqual(['1212 N', 'done']);
  });

  test('8.2.1 the evaders count as attacked', () => {
    // The village keeps 1012 out of the 93e's zone.
    const d = pressed({ [LIGNE_2]: '0912 S' }, { terrain: { village: ['1012'] } });
    expect(d.act(evading('1012')).pass().refusal(shocking(LIGNE_2, '1012'))).toBe('targetAlreadyAttacked');
  });

  test('8.2.1 may be declined', () => {
    expect(pressed().dice(5).pass().events('shock')).toHaveLength(1);
  });

  test.each<[string, Counters, Ground, string[]]>([
    ['past a friend with whom it may not stack', { [NASSAU]: '1212' }, {}, ['1213']],
    ['onto a friend with whom it may', { [HUSSARS]: '1212' }, {}, ['1212', '1213']],
    ['whatever the cost', {}, { terrain: { woods: ['1212', '1213'] } }, ['1212', '1213']],
    ['only where its guns can follow', { [BIJLEVELD]: '1211' }, { terrain: { woods: ['1213'] } }, ['1212']],
    ['[P] not over the ravine', {}, water('ravine', ['1212', '1213']), ['1212']],
  ])('8.2.1 %s', (_, others, ground, hexes) => {
    const d = fight({ [LIGNE]: '1210 NW', [DRAGOONS]: '1211 SE', ...others }, { map: corridor(ground) });
    expect(refuges(d.shock(LIGNE, '1211'))).toEqual(hexes);
  });

  test.each<[string, Counters]>([
    ['disordered cavalry', { [DRAGOONS]: '1212 N disordered' }],
    ['a stack that is partly disordered', { [DRAGOONS]: '1212 N', [HUSSARS]: '1212 N disordered' }],
    ['cavalry with foot guns', { [DRAGOONS]: '1212 N', [HEISE]: '1212 N' }],
    ['infantry with horse guns', { [NASSAU]: '1212 N', [BIJLEVELD]: '1212 N' }],
  ])('8.2.1 is not open to %s', (_, defenders) => {
    expect(
      fight({ [LIGNE]: '1312 N', ...defenders })
        .dice(5)
        .shock(LIGNE, '1212').prompt,
    ).toBe(UNOPPOSED);
  });

  test('8.2.1 is not open to horse guns alone', () => {
    const d = fight({ [LIGNE]: '1312 N', [BIJLEVELD]: '1212 N' })
      .dice(5)
      .shock(LIGNE, '1212');
    expect(d.at(BIJLEVELD)).toBe('eliminated');
  });

  test('8.2.1 is not open against an attack with cavalry in it', () => {
    const edit = alter({ [LANCERS]: { formation: 'foy' } });
    const d = fight({ [LIGNE]: '1312 N', [LANCERS]: '1313 N', [DRAGOONS]: '1212 S' }, { edit });
    expect(d.dice(5).shock([LIGNE, LANCERS], '1212').prompt).toBe(UNOPPOSED);
  });
});

describe('forming square', () => {
  const STACK = { [JAGERS]: '1212 N', [NASSAU]: '1212 N' };

  test('8.2.2 one test on the best cohesion; passed, the square has no rear and takes no charge bonus', () => {
    const d = charged(STACK).shock(CUIRASSIERS, '1212').dice(5, 5, 0, 0).act(SQUARE);
    expect(tests(d)[0]).toBe(`square ${JAGERS}+${NASSAU} 5/5`);
    expect(where(d, JAGERS, NASSAU)).toEqual(['1212 N square', '1212 N square']);
    expect(d.modifiers('shock')).toEqual({ ratio: -3, cohesion: 1, square: -3 });
  });

  test('8.2.2 failed, each infantry unit loses a step, and the guns do not', () => {
    const d = charged({ ...STACK, [HEISE]: '1212 N' }, { map: {} }).shock(CUIRASSIERS, '1212');
    d.dice(6, 5).act(SQUARE);
    expect(where(d, JAGERS, NASSAU, HEISE)).toEqual(['1212 N disordered', '1212 N disordered', '1212 N']);
    expect(d.modifiers('shock')).toEqual({ ratio: -3, cohesion: 2, rear: 2, charge: 3 });
  });

  test.each([
    [['1412'], 6],
    [['1512'], 5],
    [['1612'], 5],
    [['1512', '1412'], 6],
  ])('8.2.2 against a charge from %j a roll of 5 counts as %d', (starts, total) => {
    const units = [CUIRASSIERS, CUIRASSIERS_2].slice(0, starts.length);
    const horse = Object.fromEntries(units.map((unit, i) => [unit, starts[i]]));
    const d = march({ ...horse, [LINCOLN]: '1212 S' });
    if (units.length > 1) d.charge(CUIRASSIERS_2, '1212', '1313', 'N');
    d.charge(CUIRASSIERS, '1212', '1312', 'N');
    d.pass().shock(units, '1212').dice(5, 7).act(SQUARE);
    expect(tests(d)).toEqual([`square ${LINCOLN} ${total}/5`]);
  });

  test('8.2.2 may be declined, and is only for the hex attacked', () => {
    const d = charged({ [LINCOLN]: '1212 S', [NASSAU]: '0505' }, { map: {} }).shock(CUIRASSIERS, '1212');
    expect(d.refusal({ type: 'square', hex: '0505' })).toBe('cannotFormSquare');
    expect(d.dice(0).pass().modifiers('shock')).toEqual({ ratio: 0, cohesion: 1, charge: 3 });
  });

  test.each<[string, Counters]>([
    ['disordered infantry', { [LINCOLN]: '1212 S disordered' }],
    ['a stack that is partly disordered', { [MILICE]: '1212 S', [JAGERS]: '1212 S disordered' }],
    ['a square', { [LINCOLN]: '1212 S square' }],
  ])('8.2.2 is not offered to %s', (_, defenders) => {
    expect(charged(defenders, { map: {} }).dice(6).shock(CUIRASSIERS, '1212').prompt).toBe(UNOPPOSED);
  });

  test('8.2.2 is not offered against cavalry that made no charge', () => {
    const d = fight({ [CUIRASSIERS]: '1312 N', [LINCOLN]: '1212 S' });
    expect(d.dice(6).shock(CUIRASSIERS, '1212').prompt).toBe(UNOPPOSED);
  });
});

describe('the counter-charge', () => {
  test.each([
    ['passed, takes off the bonus of light cavalry', 6, { counterCharge: -1 }],
    ['failed, does nothing', 7, {}],
  ])('8.2.3 one test on the best engagement; %s', (_, roll, effect) => {
    const edit = alter({ [HUSSARS]: { engagement: 6 } });
    const d = charged({ [DRAGOONS]: '1212 S', [HUSSARS]: '1212 S' }, { map: {}, edit });
    d.shock(CUIRASSIERS, '1212').dice(roll, 5).act(COUNTER_CHARGE);
    expect(tests(d)).toEqual([`counterCharge ${DRAGOONS}+${HUSSARS} ${roll}/6`]);
    expect(d.modifiers('shock')).toEqual({ ratio: -3, cohesion: 2, charge: 3, ...effect });
  });

  test('8.2.3 heavy cavalry takes off 3', () => {
    const d = march({ [HUSSARS]: '0912 S', [CUIRASSIERS]: '1212 N' }).charge(HUSSARS, '1212', '1112', 'S');
    d.pass().shock(HUSSARS, '1212').dice(6, 9).act(COUNTER_CHARGE);
    expect(d.modifiers('shock')).toEqual({ ratio: 0, cohesion: -2, charge: 1, counterCharge: -3 });
  });

  test.each<[string, Counters]>([
    ['to disordered cavalry', { [DRAGOONS]: '1212 S disordered' }],
    ['against a charge in the rear', { [DRAGOONS]: '1212 SW' }],
    ['if another attacker is in the rear', { [DRAGOONS]: '1212 S', [CUIRASSIERS_2]: '1211 NW' }],
  ])('8.2.3 is not offered %s', (_, others) => {
    const units = [CUIRASSIERS, CUIRASSIERS_2].slice(0, Object.keys(others).length);
    expect(
      charged(others, { map: { terrain: { pond: ['1112'] } } })
        .dice(0, 0)
        .shock(units, '1212').prompt,
    ).toBe('french advance');
  });

  test('8.2.3 is not offered against cavalry that made no charge', () => {
    const d = fight({ [CUIRASSIERS]: '1312 N', [DRAGOONS]: '1212 S' });
    expect(d.dice(6).shock(CUIRASSIERS, '1212').prompt).toBe(UNOPPOSED);
  });
});

describe('reaction fire', () => {
  const TWO = { [LIGNE]: '1312 N', [LIGNE_2]: '1313 N' };
  const GUARDED = { [NASSAU]: '1212 S', [HEISE]: '1212 S' };

  test('8.2.4 is a shot of 7.2 at the attacking hex that the defender chooses; a step lost drops out', () => {
    const d = fight({ ...TWO, ...GUARDED }).shock([LIGNE, LIGNE_2], '1212');
    d.dice(9, 5).fire(HEISE, '1313');
    expect([d.modifiers('fire'), d.at(LIGNE_2)]).toEqual([{ strength: 4 }, '1313 N disordered']);
    expect(d.events('shock')).toMatchObject([{ units: [LIGNE], attack: 5 }]);
  });

  test('8.2.4 hits every unit in the hex and draws no answer; an attacker that passes its test goes on', () => {
    const d = fight({ [LIGNE]: '1312 N', [TACON]: '1312 N', ...GUARDED }).shock(LIGNE, '1212');
    d.dice(5, 5, 6, 5).fire(HEISE, '1312');
    expect(where(d, LIGNE, TACON)).toEqual(['1312 N', '1312 N disordered']);
    expect([d.events('fire').length, d.events('shock').length]).toEqual([1, 1]);
  });

  test('8.2.4 with no attacker left the attack ends, and the second battery is not asked', () => {
    const d = fight({ [LIGNE]: '1312 N', [HEISE]: '1212 S', [STEVENART]: '1212 S' }).shock(LIGNE, '1212');
    d.dice(9).fire(HEISE, '1312');
    expect([stage(d), d.events('shock'), d.at(LIGNE)]).toEqual(['done', [], '1312 N disordered']);
  });

  test("8.2.4 is refused at a hex in the battery's rear, or one that is not attacking", () => {
    const d = fight({ ...TWO, [LIGNE_100]: '1112 S', ...GUARDED }).shock([LIGNE, LIGNE_100], '1212');
    for (const target of ['1112', '1313'])
      expect(d.refusal({ type: 'fire', unit: HEISE, target })).toBe('reactionTarget');
  });

  test.each<[string, Counters]>([
    ['attacked from the rear', { [NASSAU]: '1212 N', [HEISE]: '1212 N' }],
    ['that is routed', { [NASSAU]: '1212 S', [HEISE]: '1212 S routed' }],
    ['in another hex', { [NASSAU]: '1212 S', [HEISE]: '1211 S' }],
  ])('8.2.4 is not offered to a battery %s', (_, defenders) => {
    expect(
      fight({ [LIGNE]: '1312 N', ...defenders })
        .dice(5)
        .shock(LIGNE, '1212').prompt,
    ).toBe(UNOPPOSED);
  });

  test('8.2 ruling: each battery may decline, and the second chooses after the first has fired', () => {
    const attack = () =>
      fight({ ...TWO, [HEISE]: '1212 S', [STEVENART]: '1212 S' }).shock([LIGNE, LIGNE_2], '1212');
    const d = attack().dice(9).fire(HEISE, '1312');
    expect(d.refusal({ type: 'fire', unit: STEVENART, target: '1312' })).toBe('reactionTarget');
    expect(d.dice(0, 0).fire(STEVENART, '1313').events('fire')).toHaveLength(2);
    expect(attack().pass().dice(0).pass().events('fire')).toEqual([]);
  });
});

describe('the order of the reactions', () => {
  test('8.2 a square is formed before its guns fire, so they fire to the rear', () => {
    const d = charged({ [LINCOLN]: '1212 N', [HEISE]: '1212 N' }).shock(CUIRASSIERS, '1212');
    expect([d.prompt, d.dice(0).act(SQUARE).prompt]).toEqual(['allied square', 'allied reactionFire']);
  });

  test('8.2 a counter-charge comes before reaction fire', () => {
    const d = charged({ [DRAGOONS]: '1212 S', [HEISE]: '1212 S' }).shock(CUIRASSIERS, '1212');
    expect([d.prompt, d.pass().prompt]).toEqual(['allied counterCharge', 'allied reactionFire']);
  });

  test('8.2 evasion comes before reaction fire', () => {
    const d = fight({ [LIGNE]: '1312 N', [DRAGOONS]: '1212 S', [BIJLEVELD]: '1212 S' }).shock(LIGNE, '1212');
    expect([d.prompt, d.pass().prompt]).toEqual(['allied evade', 'allied reactionFire']);
  });
});
