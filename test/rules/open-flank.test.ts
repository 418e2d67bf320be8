import { expect, test } from 'vitest';
import {
  alter,
  CORNWALL,
  DRAGOONS,
  fight,
  LANCERS,
  LIGNE,
  LIGNE_2,
  NASSAU,
  ponds,
  STEVENART,
  strike,
  type Counters,
  type Ground,
} from '../support/cast.ts';

/** The open flank's modifier, in an attack on 1212 by all the French given. Its flanks are 1211 and 1213. */
function bonus(french: Counters, allied: Counters, map: Ground = {}, target = '1212') {
  const edit = alter({ [LANCERS]: { formation: 'foy' } });
  const options = ['openFlank', 'sixHexZones', 'goodOrderZones'] as const;
  const d = fight({ 'foy-100e-ligne': '2318 N', ...french, ...allied }, { options, edit, map });
  return strike(d, Object.keys(french), target).modifiers('shock').openFlank ?? 0;
}

const FOOT = { [LIGNE]: '1312 N' };
const HORSE = { [LANCERS]: '1313 N' };
const LINE = { [NASSAU]: '1212 S' };

test.each<[string, Counters, Counters, number]>([
  ['one attacker in front', FOOT, LINE, 1],
  ['both front hexes', { ...FOOT, ...HORSE }, LINE, 1],
  ['an attacker in the rear', { [LIGNE]: '1112 S' }, LINE, 0],
  ['attackers in front and rear', { ...FOOT, [LIGNE_2]: '1112 S' }, LINE, 0],
  ['a square', FOOT, { [NASSAU]: '1212 S square' }, 0],
  ['guns alone', FOOT, { [STEVENART]: '1212 S' }, 1],
  ['routed troops, who have only a rear', FOOT, { [NASSAU]: '1212 S routed' }, 0],
  ['infantry on cavalry', FOOT, { [DRAGOONS]: '1212 S' }, 0],
  ['ruling: infantry and cavalry on cavalry', { ...FOOT, ...HORSE }, { [DRAGOONS]: '1212 S' }, 0],
  ['cavalry on cavalry', HORSE, { [DRAGOONS]: '1212 S' }, 1],
  ['cavalry on infantry', HORSE, LINE, 1],
])('8.3 who attacks whom: %s', (_, french, allied, expected) => {
  expect(bonus(french, allied)).toBe(expected);
});

test.each(['woods', 'hedge', 'village', 'farm'])('8.3 there is none in %s', (terrain) => {
  expect(bonus(FOOT, LINE, { terrain: { [terrain]: ['1212'] } })).toBe(0);
});

test.each<[string, Counters, number]>([
  ['empty', {}, 1],
  ['held by friends', { [CORNWALL]: '1213 S' }, 0],
  ['held by friendly guns', { [STEVENART]: '1213 S' }, 0],
  ['held by routed friends', { [CORNWALL]: '1213 routed' }, 0],
  ['in the front of a friend', { [CORNWALL]: '1114 S' }, 0],
  ['in the zone behind a friend', { [CORNWALL]: '1114 N' }, 0],
  ['next to a friend with no zone', { [CORNWALL]: '1114 S disordered' }, 1],
  ['next to friendly guns', { [STEVENART]: '1114 S' }, 1],
  ['held by the enemy', { 'jerome-3e-ligne': '1213 N' }, 1],
])('8.3 with one flank on a pond, the other is %s', (_, others, expected) => {
  expect(bonus(FOOT, { ...LINE, ...others }, ponds('1211'))).toBe(expected);
});

test('8.3 either flank will do', () => {
  expect(['1211', '1213'].map((hex) => bonus(FOOT, { ...LINE, [STEVENART]: hex }))).toEqual([1, 1]);
});

test.each([
  ['N', '1112 S', '1211', '1213'],
  ['NE', '1112 S', '1113', '1312'],
  ['SE', '1312 N', '1112', '1313'],
  ['S', '1312 N', '1211', '1213'],
  ['SW', '1313 N', '1312', '1113'],
  ['NW', '1113 S', '1313', '1112'],
])('8.3 facing %s, against %s, the flanks are %s and %s', (facing, attacker, one, other) => {
  const given = (...pond: string[]) =>
    bonus({ [LIGNE]: attacker }, { [NASSAU]: `1212 ${facing}` }, ponds(...pond));
  expect([given(one), given(other), given(one, other)]).toEqual([1, 1, 0]);
});

test('8.3 ruling: impassable means to infantry, so woods are open', () => {
  expect(bonus(FOOT, { [STEVENART]: '1212 S' }, { terrain: { pond: ['1211'], woods: ['1213'] } })).toBe(1);
});

test('8.3 a hex off the map is not open', () => {
  const given = (map: Ground) => bonus({ [LIGNE]: '1301 N' }, { [NASSAU]: '1201 S' }, map, '1201');
  expect([given({}), given(ponds('1202'))]).toEqual([1, 0]);
});
