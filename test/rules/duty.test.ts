import { describe, expect, test } from 'vitest';
import { reactingHex } from '../../src/rules/index.ts';
import {
  advancing,
  alter,
  CORNWALL,
  CUIRASSIERS,
  DRAGOONS,
  FAR_FIGHT,
  giveWay,
  GUARDS,
  HEISE,
  HUSSARS,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_2,
  LINCOLN,
  losses,
  MILICE,
  moves,
  NASSAU,
  NASSAU_2,
  play,
  ponds,
  recoilChoices,
  stage,
  STEVENART,
  strike,
  tests,
  water,
  where,
  type Counters,
  type Ground,
  type Setting,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const DUTY: Setting = {
  options: ['dutyToAttack'],
  edit: alter({ [LANCERS]: { formation: 'foy' }, [CUIRASSIERS]: { formation: 'foy' } }),
};
/** It has 1211 and 1212 in its front. */
const RIGHT = { [LIGNE]: '1312 N' };
/** It has 1212 and 1213 in its front. */
const LEFT = { [LIGNE_2]: '1313 N' };
const PAIR = { [NASSAU]: '1212 S', [JAGERS]: '1211 S' };

const moving = (counters: Counters, setting?: Setting) =>
  play({ ...FAR_FIGHT, ...counters }, { ...DUTY, ...setting }).skip('status', 'fire');
const fighting = (counters: Counters, setting?: Setting) => moving(counters, setting).skip('move');
const roll = (d: Drill) => d.events('shock').at(-1)!;
const takenIn = (d: Drill, units: string | string[] = LIGNE) => roll(strike(d, units)).others ?? [];
/** The reaction awaited, as `evade 1212`. */
const asked = (d: Drill) => `${d.prompt.split(' ')[1]} ${d.hexNames([reactingHex(d.game)])}`;

describe('what an attack takes in', () => {
  test('8.1 every enemy hex in the front of any attacker, and the action names only one', () => {
    const d = fighting({ ...RIGHT, ...LEFT, ...PAIR, [MILICE]: '1213 S', [CORNWALL]: '1311 S' });
    expect(takenIn(d, [LIGNE, LIGNE_2])).toEqual(['1211', '1213']);
    expect(d.events('attack')).toMatchObject([
      { target: '1212', others: ['1211', '1213'], defenders: [NASSAU, JAGERS, MILICE] },
    ]);
  });

  test('8.1 not the front of a friend who stays out', () => {
    expect(takenIn(fighting({ ...RIGHT, ...LEFT, [NASSAU]: '1212 S', [MILICE]: '1213 S' }))).toEqual([]);
  });

  test('8.1 not a hex that terrain keeps the attacker from', () => {
    const map = water('ravine', ['1312', '1211']);
    expect(takenIn(fighting({ [LANCERS]: '1312 N', ...PAIR }, { map }), LANCERS)).toEqual([]);
    expect(takenIn(fighting({ ...RIGHT, ...PAIR }, { map }))).toEqual(['1211']);
  });

  test('8.1 not a hex that cavalry could attack only by a charge', () => {
    const after = (options: Setting['options']) =>
      moving({ [LANCERS]: '1213 N', [NASSAU]: '1212 N', [JAGERS]: '1211 N' }, { options })
        .move(LANCERS, '1312', 'N')
        .pass();
    expect(takenIn(after(['dutyToAttack']), LANCERS)).toEqual(['1211']);
    expect(takenIn(after(['dutyToAttack', 'cavalryMustCharge']), LANCERS)).toEqual([]);
  });

  test('8.1 not a hex whose units have been attacked', () => {
    const d = fighting({ ...RIGHT, ...PAIR, [LIGNE_2]: '1311 N' });
    giveWay(d.dice(0, 0).shock(LIGNE_2, '1211'));
    expect([d.at(JAGERS), takenIn(d)]).toEqual(['1211 S', []]);
  });

  test('8.1 a hex taken in has been attacked', () => {
    const d = fighting({ ...RIGHT, ...PAIR, [LIGNE_2]: '1311 N' });
    giveWay(d.dice(3, 0).shock(LIGNE, '1212'));
    expect(d.refusedShock(LIGNE_2, '1211')).toBe('targetAlreadyAttacked');
  });

  test('8.1 a unit with an all-round front owes nothing', () => {
    expect(takenIn(fighting({ ...RIGHT, ...PAIR }, { map: { terrain: { village: ['1312'] } } }))).toEqual([]);
  });

  test('8.1 a charger owes nothing, and those who join it do', () => {
    const charged = () =>
      moving({ [CUIRASSIERS]: '1512 N', ...LEFT, ...PAIR, [MILICE]: '1213 S' })
        .charge(CUIRASSIERS, '1212', '1312', 'N')
        .pass();
    expect(takenIn(charged(), CUIRASSIERS)).toEqual([]);
    expect(takenIn(charged(), [CUIRASSIERS, LIGNE_2])).toEqual(['1213']);
  });

  test('8.5 a breakthrough owes nothing', () => {
    const d = fighting({ ...RIGHT, [MILICE]: '1212 S disordered', [NASSAU]: '1112 S', [JAGERS]: '1113 S' });
    d.dice(9).shock(LIGNE, '1212').advance(LIGNE, '1212', 'N');
    expect(roll(strike(d, LIGNE, '1112'))).toMatchObject({ target: '1112', defence: 5 });
  });

  test('8.5 a counter-shock owes nothing', () => {
    const d = fighting({ ...RIGHT, [GUARDS]: '1212 S', [LIGNE_2]: '1311 N', [LANCERS]: '1411 N' });
    giveWay(d.dice(0).shock(LIGNE, '1212')).advance(GUARDS, '1312', 'SE');
    expect(roll(strike(d, GUARDS, '1311'))).toMatchObject({ target: '1311', defence: 5 });
  });

  test('8.1 ruling: not a hex under a declared charge', () => {
    const d = moving({ ...RIGHT, ...PAIR, [CUIRASSIERS]: '1511 N' })
      .charge(CUIRASSIERS, '1211', '1311', 'N')
      .pass();
    expect(takenIn(d)).toEqual([]);
  });

  test('8.1 ruling: under Ney, not a hex that another chosen unit could attack', () => {
    const ney = () => activation('ney', { counters: { ...RIGHT, ...PAIR, [LIGNE_2]: '1311 N' }, ...DUTY });
    expect(takenIn(ney().move(LIGNE_2, '1311', 'N').pass())).toEqual([]);
    expect(takenIn(ney().pass())).toEqual(['1211']);
  });

  test('8.1 ruling: it is settled after the engagement tests', () => {
    const d = fighting({ ...RIGHT, ...LEFT, ...PAIR, [LANCERS]: '1311 N' }, { ordered: [] });
    giveWay(d.dice(9, 0, 0, 0).shock([LIGNE, LIGNE_2], '1212'));
    expect([roll(d).units, roll(d).others]).toEqual([[LIGNE_2], undefined]);
    expect(d.dice(9).shock(LANCERS, '1211').events('attack')).toHaveLength(2);
  });

  test('8.1 ruling: a hex faced only by units that reaction fire drops is out, but counts as attacked', () => {
    const d = fighting({
      ...RIGHT,
      ...LEFT,
      ...PAIR,
      [HEISE]: '1212 S',
      [DRAGOONS]: '0101',
      [LANCERS]: '1311 N',
    });
    giveWay(d.shock([LIGNE, LIGNE_2], '1212').dice(9, 0, 0).fire(HEISE, '1312'));
    expect([roll(d).units, roll(d).others, roll(d).defence]).toEqual([[LIGNE_2], undefined, 5]);
    expect(d.refusedShock(LANCERS, '1211')).toBe('targetAlreadyAttacked');
  });
});

describe('the modifiers', () => {
  const against = (counters: Counters, map: Ground = {}, units = [LIGNE]) =>
    strike(fighting({ ...RIGHT, ...counters }, { map }), units).modifiers('shock');
  /** Two hexes that are together the equal of the 92e. */
  const even = (named = 'S', other = 'S') => ({ [LINCOLN]: `1212 ${named}`, [MILICE]: `1211 ${other}` });

  test('8.3 strengths add, and the best cohesion counts', () => {
    expect(against({ [MILICE]: '1212 S', [GUARDS]: '1211 S' })).toEqual({ ratio: -1, cohesion: -2 });
  });

  test.each<[string, Ground, object]>([
    ['woods in the named hex', { terrain: { woods: ['1212'] } }, { terrain: -1 }],
    ['woods in the other', { terrain: { woods: ['1211'] } }, { terrain: -1 }],
    ['woods and a farm', { terrain: { woods: ['1212'], farm: ['1211'] } }, { terrain: -2 }],
    ['a stream before the other', water('stream', ['1312', '1211']), { hexside: -1 }],
    ['a slope up to the other', { defaultLevel: 0, elevation: { 1: ['1211'] } }, { slope: -1 }],
    [
      'woods in one and a stream before the other',
      { terrain: { woods: ['1212'] }, ...water('stream', ['1312', '1211']) },
      { terrain: -1, hexside: -1 },
    ],
  ])('8.3 the kindest ground counts: %s', (_, map, modifiers) => {
    expect(against(even(), map)).toEqual({ ratio: 0, ...modifiers });
  });

  test('8.3 ruling: a hex is reckoned from the attackers who strike it', () => {
    const both = (map: Ground) => against({ ...LEFT, ...even() }, map, [LIGNE, LIGNE_2]);
    expect(both(water('stream', ['1312', '1211']))).toEqual({ ratio: 2, hexside: -1 });
    expect(both(water('stream', ['1312', '1212']))).toEqual({ ratio: 2 });
  });

  test.each([
    ['N', 'N', { rear: 2 }],
    ['N', 'S', {}],
    ['S', 'N', {}],
  ])('8.3 the kindest facing counts: %s and %s', (named, other, modifiers) => {
    expect(against(even(named, other))).toEqual({ ratio: 0, ...modifiers });
  });

  test('8.3 ruling: rear, front and rear, and the open flank are one modifier', () => {
    expect(against({ ...LEFT, ...even('SE', 'N') }, {}, [LIGNE, LIGNE_2])).toEqual({ ratio: 2, rear: 2 });
    const d = fighting({ ...RIGHT, ...even('N', 'S') }, { options: ['dutyToAttack', 'openFlank'] });
    expect(strike(d, LIGNE).modifiers('shock')).toEqual({ ratio: 0, openFlank: 1 });
  });

  test('8.3 infantry has its bonus only if every hex is a square', () => {
    expect(against(even('S square', 'S'))).toEqual({ ratio: 0 });
    expect(against(even('S square', 'S square'))).toEqual({ ratio: 0, square: 1 });
  });

  test('8.3 ruling: a square that only cavalry strikes has the modifier for cavalry', () => {
    const d = fighting({ [LANCERS]: '1312 N', ...LEFT, ...even('S', 'S square') });
    expect(strike(d, [LANCERS, LIGNE_2]).modifiers('shock')).toEqual({ ratio: 1, square: -3 });
  });

  test('8.3 ruling: a square in any hex cancels the charge bonus', () => {
    const d = moving({ [CUIRASSIERS]: '1512 N', ...LEFT, [LINCOLN]: '1212 S', [MILICE]: '1213 S square' });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').pass();
    expect(strike(d, [CUIRASSIERS, LIGNE_2]).modifiers('shock')).toEqual({ ratio: 1, cohesion: 1 });
  });

  test.each<[string, Counters, number]>([
    ['guns alone count 1', { [STEVENART]: '1211 S' }, 6],
    ['guns with troops count nothing', { [STEVENART]: '1211 S', [MILICE]: '1211 S' }, 7],
    ['routed units alone count', { [NASSAU_2]: '1211 routed' }, 8],
  ])('8.3 ruling: each hex has its own defenders: %s', (_, others, defence) => {
    expect(roll(strike(fighting({ ...RIGHT, [NASSAU]: '1212 S', ...others }), LIGNE)).defence).toBe(defence);
  });
});

describe('the reactions', () => {
  const HORSE = { ...RIGHT, ...LEFT, [DRAGOONS]: '1212 S', [HUSSARS]: '1211 S' };
  const evading = (to: string) => ({ type: 'evade', to, facing: 'S' }) as const;

  test('8.2 ruling: each hex makes all of its own, the named one first, then by hex number', () => {
    const d = fighting({ ...HORSE, [STEVENART]: '1213 S', 'bijlandt-art-bijleveld': '1212 S' });
    d.shock([LIGNE, LIGNE_2], '1212').dice(9);
    const order = Array.from({ length: 4 }, () => [asked(d), d.pass()][0]);
    expect(order).toEqual(['evade 1212', 'reactionFire 1212', 'evade 1211', 'reactionFire 1213']);
  });

  test('8.2 ruling: if the named hex evades the attack ends, and the others have not been attacked', () => {
    const d = fighting({ ...HORSE, [LANCERS]: '1311 N' })
      .shock(LIGNE, '1212')
      .act(evading('1012'));
    expect([d.prompt, d.events('shock')]).toEqual(['french advance', []]);
    expect(roll(strike(d.pass(), LANCERS, '1211')).target).toBe('1211');
  });

  test('8.2 ruling: if another evades, the attack goes on without it', () => {
    const d = fighting(HORSE).shock(LIGNE, '1212').pass().dice(9).act(evading('1011'));
    expect([roll(d).others, roll(d).defence, d.at(HUSSARS)]).toEqual([undefined, 3, '1011 S']);
  });

  test('8.2 ruling: no hex evades into the attack', () => {
    const d = fighting(HORSE, { map: { terrain: { village: ['1212'] } } })
      .shock(LIGNE, '1212')
      .pass();
    expect(d.refusal(evading('1212'))).toBe('cannotEvade');
  });

  const charged = (defenders: Counters) =>
    moving({ [CUIRASSIERS]: '1512 N', ...LEFT, ...defenders })
      .charge(CUIRASSIERS, '1212', '1312', 'N')
      .pass();

  test('8.2 ruling: any hex may form square against an attack with a charge in it', () => {
    const d = charged({ [NASSAU]: '1212 S', [JAGERS]: '1213 S' }).shock([CUIRASSIERS, LIGNE_2], '1212');
    expect([asked(d), asked(d.pass())]).toEqual(['square 1212', 'square 1213']);
    expect(d.refusal({ type: 'square', hex: '1212' })).toBe('cannotFormSquare');
    d.dice(0, 9).act({ type: 'square', hex: '1213' });
    expect(d.events('square')[0]).toMatchObject({ hex: '1213', formed: true });
  });

  test('8.2 ruling: only the named hex may counter-charge', () => {
    const d = charged({ [DRAGOONS]: '1212 S', [HUSSARS]: '1213 S' }).shock([CUIRASSIERS, LIGNE_2], '1212');
    expect([asked(d), d.dice(5).pass().prompt]).toEqual(['counterCharge 1212', 'allied recoil']);
  });
});

describe('the result', () => {
  /** Each of 1211 and 1212 has one best recoil. */
  const map = ponds('1112');

  test('8.3 one roll drives back every hex, and the advance is into the named one', () => {
    const d = fighting({ ...RIGHT, ...PAIR }, { map })
      .dice(9, 0, 9)
      .shock(LIGNE, '1212');
    expect([d.events('shock').length, ...where(d, JAGERS, NASSAU)]).toEqual([
      1,
      '1111 S disordered',
      '1113 S',
    ]);
    expect(d.refusal(advancing(LIGNE, '1211'))).toBe('badAdvance');
    expect(d.advance(LIGNE, '1212', 'N').at(LIGNE)).toBe('1212 N');
  });

  test('8.3 the best result costs every hex a step', () => {
    const edit = alter({ [LIGNE]: { strength: 40 } });
    const d = fighting({ ...RIGHT, ...PAIR }, { map, edit })
      .dice(9)
      .shock(LIGNE, '1212');
    expect(where(d, JAGERS, NASSAU)).toEqual(['1111 S disordered', '1113 S disordered']);
  });

  test.each([
    ['1211', '1212'],
    ['1212', '1211'],
  ])('8.3 ruling: guns alone in %s are overrun, and troops in %s recoil', (guns, troops) => {
    const d = fighting({ ...RIGHT, [STEVENART]: `${guns} N`, [NASSAU]: `${troops} S` }, { map });
    d.dice(9, 0).shock(LIGNE, '1212');
    expect([losses(d), tests(d)]).toEqual([[`${STEVENART} overrun`], [`shock ${NASSAU} 0/5`]]);
  });

  test('8.3 ruling: no recoil ends in a hex of the attack', () => {
    const walled = {
      terrain: { village: ['1211'], pond: ['1112', '1113', '1213', '1313', '1111', '1210', '1311'] },
    };
    const d = fighting({ ...RIGHT, [NASSAU]: '1212 S', [NASSAU_2]: '1211 S' }, { map: walled });
    expect(losses(d.dice(9).shock(LIGNE, '1212'))).toEqual([`${NASSAU_2} noRecoil`, `${NASSAU} noRecoil`]);
  });

  test('8.3 ruling: no run ends in one', () => {
    const walled = {
      terrain: { village: ['1211'], pond: ['1112', '1113', '1213', '1313', '1111', '1210', '1311'] },
    };
    const d = fighting({ ...RIGHT, [MILICE]: '1212 routed', [STEVENART]: '1211 routed' }, { map: walled });
    expect(losses(d.dice(6).shock(LIGNE, '1212'))).toEqual([`${STEVENART} overrun`, `${MILICE} noRun`]);
  });

  test.each([
    ['1212', '1211', ['1112', '1113', '1213', '1313', '1210', '1311'], '1211-1111'],
    ['1211', '1212', ['1112', '1111', '1213', '1313', '1210', '1311'], '1212-1113'],
  ])('10.3 ruling: %s recoils by way of %s, whichever has the lower number', (shut, open, pond, path) => {
    const d = fighting(
      { ...RIGHT, [NASSAU]: `${shut} S`, [NASSAU_2]: `${open} S` },
      { map: { terrain: { village: [open], pond } } },
    );
    d.dice(9, 0, 0, ...(shut < open ? [0] : [])).shock(LIGNE, '1212');
    expect([losses(d), moves(d).includes(`recoil ${NASSAU} ${path}`)]).toEqual([[], true]);
  });

  test('10.3 a beaten attacker recoils away from every hex of the attack', () => {
    const d = fighting({ ...RIGHT, ...PAIR }, { map: ponds('1411', '1412') });
    const edged = d.dice(3).shock(LIGNE, '1212');
    expect(recoilChoices(edged)).toEqual(['1311', '1313']);
  });

  test('8.5 ruling: any one hex may counter-shock, into an emptied hex next to it', () => {
    const counters = { ...RIGHT, ...LEFT, [GUARDS]: '1212 S', [CORNWALL]: '1211 S', [LINCOLN]: '1213 S' };
    const d = giveWay(fighting(counters).dice(0).shock([LIGNE, LIGNE_2], '1212'));
    expect(d.refusal(advancing(CORNWALL, '1313'))).toBe('badAdvance');
    expect(d.refusal(advancing([CORNWALL, GUARDS], '1312'))).toBe('badAdvance');
    expect(stage(d.advance(CORNWALL, '1312', 'S').skip('counterShock'))).toBe('done');
  });
});
