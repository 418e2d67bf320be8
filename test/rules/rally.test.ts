import { describe, expect, test } from 'vitest';
import {
  fight,
  HEISE,
  JAGERS,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LIGNE_72,
  march,
  NARROW,
  NASSAU,
  NASSAU_2,
  play,
  TACON,
  tests,
  where,
  type Counters,
} from '../support/cast.ts';
import { activation } from '../support/drill.ts';

/** Foy's activation, with nothing done in it. */
const rested = (counters: Counters, ...rolls: number[]) =>
  play({ [LIGNE_100]: '2012', ...counters })
    .dice(...rolls)
    .skip('fire', 'move', 'combat');
const SHAKEN = { [LIGNE]: '1212 SE disordered' };

describe('the rally test', () => {
  test.each([
    ['1212 SE disordered', 4, '1212 SE'],
    ['1212 SE disordered', 5, '1212 SE disordered'],
    ['1212 SE routed', 3, '1212 N disordered'],
    ['1212 SE routed', 4, '1212 routed'],
  ])('11.1 a unit at %s that rolls %d ends at %s', (before, roll, after) => {
    expect(rested({ [LIGNE]: before }, roll).at(LIGNE)).toBe(after);
  });

  test('11.1 an Allied unit that rallies from rout faces the French edge', () => {
    const d = play({ [NASSAU_2]: '0505', [NASSAU]: '1212 NE routed' })
      .dice(0)
      .skip('move');
    expect(d.at(NASSAU)).toBe('1212 S disordered');
  });

  test.each<[string, Counters, number]>([
    ['its commander in its hex', { ney: '1212' }, 4],
    ['its commander next to it', { ney: '1213' }, 4],
    ['its commander two hexes away', { ney: '1214' }, 5],
    ["the enemy's commander next to it", { wellington: '1213' }, 5],
    ['its commander next to it, when routed', { ney: '1213', [LIGNE]: '1212 routed' }, 5],
  ])('11.1 the modified roll with %s', (_, others, total) => {
    expect(tests(rested({ ...SHAKEN, ...others }, 5))).toEqual([`rally ${LIGNE} ${total}/4`]);
  });

  test('11.1 each unit tests on its own, guns too, and none of another formation', () => {
    const d = rested({ ...SHAKEN, [TACON]: '1212 SE disordered', [LIGNE_72]: '1412 N disordered' }, 9, 0);
    expect(where(d, LIGNE, TACON, LIGNE_72)).toEqual(['1212 SE disordered', '1212 SE', '1412 N disordered']);
  });

  test('11.1 a division marker has a rally step, for each of its formations', () => {
    const counters = { [NASSAU]: '1212 S disordered', [JAGERS]: '0505 S disordered' };
    const d = activation('perponcher', { counters }).dice(0, 0).skip('move');
    expect(where(d, NASSAU, JAGERS)).toEqual(['1212 S', '0505 S']);
  });

  test('11.1 needs no orders', () => {
    expect(play(SHAKEN, { ordered: [] }).dice(0).skip('status', 'move').at(LIGNE)).toBe('1212 SE');
  });
});

describe('who does not test', () => {
  test.each<[string, Counters]>([
    ['facing away', { [NASSAU]: '1213 NW' }],
    ['battery', { [HEISE]: '1213 NW' }],
    ['that is routed', { [NASSAU]: '1213 routed' }],
  ])('11.1 a unit next to an enemy %s', (_, enemy) => {
    expect(tests(rested({ ...SHAKEN, ...enemy }))).toEqual([]);
  });

  test('11.1 but one two hexes from an enemy does', () => {
    expect(rested({ ...SHAKEN, [NASSAU]: '1214 SE' }, 0).at(LIGNE)).toBe('1212 SE');
  });

  test.each([
    ['moved', '1213'],
    ['turned on the spot', '1212'],
  ])('11.1 a unit that %s', (_, to) => {
    expect(tests(march(SHAKEN).move(LIGNE, to, 'N').pass())).toEqual([]);
  });

  test('11.1 a battery that fired', () => {
    const d = play({ [TACON]: '1412 N disordered', [NASSAU]: '1212' })
      .dice(0)
      .fire(TACON, '1212')
      .skip('move');
    expect([tests(d), d.active === 'foy']).toEqual([[], false]);
  });

  test('11.1 a unit that attacked, though it has recoiled out of contact', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S' }, { map: NARROW })
      .dice(0, 9)
      .shock(LIGNE, '1212');
    expect([tests(d), d.active === 'foy']).toEqual([[`shock ${LIGNE} 9/5`], false]);
  });

  test('11.1 a unit that declared an attack and dropped out, though the enemy has gone', () => {
    const counters = { [LIGNE]: '1312 N disordered', [LIGNE_2]: '1313 N', [NASSAU]: '1212 S' };
    const d = fight(counters, { map: NARROW, ordered: [] }).dice(9, 0, 5, 0).shock([LIGNE, LIGNE_2], '1212');
    expect([d.advance(LIGNE_2, '1212', 'N').at(LIGNE), d.active === 'foy']).toEqual([
      '1312 N disordered',
      false,
    ]);
  });

  test('11.1 but one that only stood by tests once the enemy has gone', () => {
    const counters = { [LIGNE]: '1312 N disordered', [LIGNE_2]: '1313 N', [NASSAU]: '1212 S' };
    const d = fight(counters, { map: NARROW }).dice(5, 0).shock(LIGNE_2, '1212');
    expect(d.dice(0).advance(LIGNE_2, '1212', 'N').at(LIGNE)).toBe('1312 N');
  });
});
