import { describe, expect, test } from 'vitest';
import { isInFront, neighboursOf } from '../../src/rules/index.ts';
import {
  corridor,
  fight,
  LIGNE,
  LIGNE_2,
  march,
  NARROW,
  NASSAU,
  NASSAU_2,
  TACON,
  where,
  type Ground,
} from '../support/cast.ts';
import { drill } from '../support/drill.ts';

const ALL_ROUND = ['1112', '1113', '1211', '1213', '1312', '1313'];

function front(spec: string, map?: Ground) {
  const d = drill({ counters: { [NASSAU]: spec }, map });
  const hex = d.hex(spec.slice(0, 4));
  return d.hexNames(neighboursOf(d.game.battle, hex).filter((other) => isInFront(d.game, hex, other)));
}

describe('front and rear', () => {
  test.each([
    ['1212 N', ['1112', '1113']],
    ['1212 NE', ['1112', '1211']],
    ['1212 SE', ['1211', '1312']],
    ['1212 S', ['1312', '1313']],
    ['1212 SW', ['1213', '1313']],
    ['1212 NW', ['1113', '1213']],
    ['1312 N', ['1211', '1212']],
    ['1312 SE', ['1311', '1411']],
    ['1312 SW', ['1313', '1412']],
    ['1212 N disordered', ['1112', '1113']],
    ['1212 N square', ALL_ROUND],
    ['1212 N routed', []],
  ])('3 the front of a unit at %s', (spec, hexes) => {
    expect(front(spec)).toEqual(hexes);
  });

  test.each([
    ['village', ALL_ROUND],
    ['farm', ALL_ROUND],
    ['woods', ['1112', '1113']],
    ['hedge', ['1112', '1113']],
  ])('3 the front of a unit in a %s hex', (kind, hexes) => {
    expect(front('1212 N', { terrain: { [kind]: ['1212'] } })).toEqual(hexes);
  });

  test('3 a routed unit has no front even in a village', () => {
    expect(front('1212 routed', { terrain: { village: ['1212'] } })).toEqual([]);
  });
});

describe('the facing of a stack', () => {
  test.each(['1312', '1212'])('3 is set by the last unit to end a move or turn there, from %s', (from) => {
    const d = march({ [LIGNE]: `${from} N`, [LIGNE_2]: '1212 N' }).move(LIGNE, '1212', 'SE');
    expect(where(d, LIGNE, LIGNE_2)).toEqual(['1212 SE', '1212 SE']);
  });

  test('3 is not changed by a unit that leaves or passes through', () => {
    const d = march({ [LIGNE]: '1210 N', [LIGNE_2]: '1211 S', [TACON]: '1210 N' }, { map: corridor() });
    d.move(LIGNE, '1212', 'SW');
    expect(where(d, TACON, LIGNE_2, LIGNE)).toEqual(['1210 N', '1211 S', '1212 SW']);
  });

  test('3 is taken by a unit that recoils into it', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S', [NASSAU_2]: '1112 NW' }, { map: NARROW });
    d.dice(5, 0).shock(LIGNE, '1212');
    expect(where(d, NASSAU, NASSAU_2)).toEqual(['1112 NW', '1112 NW']);
  });
});
