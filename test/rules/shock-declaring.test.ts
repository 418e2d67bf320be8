import { describe, expect, test } from 'vitest';
import {
  alter,
  corridor,
  FAR_FIGHT,
  fight,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  LIGNE_72,
  march,
  NARROW,
  NASSAU,
  NASSAU_2,
  shocking,
  strike,
  TACON,
  tests,
  water,
  way,
  type Counters,
  type Ground,
} from '../support/cast.ts';

const ENEMY = { [NASSAU]: '1212 S' };
const RAVINE = water('ravine', ['1212', '1312']);
const edit = alter({ [LANCERS]: { formation: 'foy' } });

describe('who may attack what', () => {
  test.each([
    ['guns', TACON, '1312 N', 'notTroops'],
    ['routed troops', LIGNE, '1312 N routed', 'routed'],
    ['troops of another formation', LIGNE_72, '1312 N', 'notActivated'],
    ['troops with the enemy in their rear', LIGNE, '1312 NE', 'notInFront'],
    ['troops two hexes away', LIGNE, '1412 N', 'notInFront'],
    ['[P] cavalry across the ravine', LANCERS, '1312 N', 'cannotShockAcross'],
  ])('8.1 %s may not attack', (_, unit, spec, reason) => {
    const d = fight({ ...FAR_FIGHT, [unit]: spec, ...ENEMY }, { map: RAVINE, edit });
    expect(d.refusal(shocking(unit, '1212'))).toBe(reason);
  });

  test.each<[string, Counters]>([
    ['an empty hex', {}],
    ['a friend', { [LIGNE_2]: '1212' }],
    ['a commander', { wellington: '1212' }],
  ])('8.1 %s cannot be attacked', (_, counters) => {
    const d = fight({ [LIGNE]: '1312 N', ...counters, ...FAR_FIGHT });
    expect(d.refusal(shocking(LIGNE, '1212'))).toBe('noDefender');
  });

  test('8.1 the target must be in the front of each attacker', () => {
    const d = fight({ [LIGNE]: '1312 N', [LIGNE_2]: '1313 S', ...ENEMY });
    expect(d.refusal(shocking([LIGNE, LIGNE_2], '1212'))).toBe('notInFront');
  });

  test.each<[string, string, string, Ground]>([
    ['disordered troops', LIGNE, '1312 N disordered', {}],
    ['infantry across the ravine', LIGNE, '1312 N', RAVINE],
    ['cavalry over a bridge', LANCERS, '1312 N', { ...RAVINE, ...way('road', '1212', '1312') }],
    ['cavalry against woods', LANCERS, '1312 N', { terrain: { woods: ['1212'] } }],
    ['troops in a farm, whatever their facing,', LIGNE, '1312 S', { terrain: { farm: ['1312'] } }],
  ])('8.1 %s may attack', (_, unit, spec, map) => {
    const d = strike(fight({ [unit]: spec, ...ENEMY }, { map }), unit);
    expect(d.events('shock')).toMatchObject([{ units: [unit], target: '1212' }]);
  });

  test("8.1 the scenario's ban on column 05 does not forbid an attack", () => {
    const d = strike(fight({ [LIGNE]: '1206 NE', [NASSAU]: '1205' }, { turn: 3 }), LIGNE, '1205');
    expect(d.events('shock')).toMatchObject([{ target: '1205' }]);
  });

  test('8.1 no attack is compulsory, and none is made in the movement step', () => {
    const d = march({ [LIGNE]: '1312 N', ...ENEMY });
    expect(d.refusal(shocking(LIGNE, '1212'))).toBe('wrongStep');
    expect(d.pass().pass().events('attack')).toEqual([]);
  });
});

describe('once in an activation', () => {
  test('8.1 an attack is resolved before the next is declared', () => {
    const d = fight({ [LIGNE]: '1312 N', ...ENEMY, ...FAR_FIGHT }, { map: NARROW });
    expect(d.dice(5, 0).shock(LIGNE, '1212').refusal(shocking(LIGNE_100, '2218'))).toBe('wrongStep');
  });

  test('8.1 a unit attacks once', () => {
    const d = fight({ [LIGNE]: '1312 N', ...ENEMY, [JAGERS]: '1213', ...FAR_FIGHT }, { map: NARROW });
    d.dice(5, 0).shock(LIGNE, '1212').advance(LIGNE, '1212', 'NW');
    expect(d.refusal(shocking(LIGNE, '1213'))).toBe('alreadyAttacked');
  });

  test('8.1 a unit is attacked once, and again in the next activation', () => {
    const d = fight({ [LIGNE]: '1312 N', [LIGNE_2]: '1313 N', ...ENEMY, ...FAR_FIGHT }, { map: NARROW });
    d.dice(0, 0).shock(LIGNE, '1212');
    expect(d.refusal(shocking(LIGNE_2, '1212'))).toBe('targetAlreadyAttacked');
    expect(strike(d.draws('foy').pass().skip('move'), LIGNE_2).events('shock')).toHaveLength(2);
  });

  test('8.1 a hex cannot be attacked while it holds a unit that was', () => {
    const line = { [LIGNE]: '1210 NW', [NASSAU]: '1211 SE', [NASSAU_2]: '1212 N', [LIGNE_2]: '1213 SE' };
    // The village keeps 1212 out of the 93e's zone.
    const d = fight({ ...line, ...FAR_FIGHT }, { map: corridor({ terrain: { village: ['1212'] } }) });
    d.dice(5, 0).shock(LIGNE, '1211').advance(LIGNE, '1211', 'NW');
    expect([d.at(NASSAU), d.refusal(shocking(LIGNE_2, '1212'))]).toEqual(['1212 N', 'targetAlreadyAttacked']);
  });
});

describe('engagement tests', () => {
  const unordered = () =>
    fight({ [LIGNE]: '1312 N', [LIGNE_2]: '1313 N disordered', ...ENEMY, ...FAR_FIGHT }, { ordered: [] });

  test('8.1 each unordered attacker tests on its own rating', () => {
    const d = unordered().dice(5, 4, 5).shock([LIGNE, LIGNE_2], '1212');
    expect(tests(d)).toEqual([`engagement ${LIGNE} 5/5`, `engagement ${LIGNE_2} 4/4`]);
    expect(d.events('shock')).toMatchObject([{ units: [LIGNE, LIGNE_2], attack: 9 }]);
  });

  test('8.1 one that fails drops out', () => {
    const d = unordered().dice(5, 5, 5).shock([LIGNE, LIGNE_2], '1212');
    expect(d.events('shock')).toMatchObject([{ units: [LIGNE], attack: 5 }]);
  });

  test('8.1 if all fail they have used their attack, but the defenders have not been attacked', () => {
    const d = unordered().dice(6).shock(LIGNE, '1212');
    expect([d.events('shock'), d.refusal(shocking(LIGNE, '1212'))]).toEqual([[], 'alreadyAttacked']);
    expect(d.dice(0, 9).shock(LIGNE_2, '1212').events('shock')).toMatchObject([{ units: [LIGNE_2] }]);
  });

  test('8.1 ordered attackers take none', () => {
    expect(
      tests(
        fight({ [LIGNE]: '1312 N', ...ENEMY })
          .dice(5)
          .shock(LIGNE, '1212'),
      ),
    ).toEqual([]);
  });
});
