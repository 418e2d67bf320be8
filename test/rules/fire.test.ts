import { describe, expect, test } from 'vitest';
import { FACING_NAMES } from '../../src/battle/index.ts';
import { isInArc } from '../../src/rules/index.ts';
import {
  BIJLEVELD,
  DESHAULLES,
  GUARDS,
  HEISE,
  LIGNE,
  LIGNE_72,
  march,
  NASSAU,
  NASSAU_2,
  play,
  STEVENART,
  TACON,
  VALNET,
  where,
  type Counters,
  type Ground,
} from '../support/cast.ts';
import { drill, type Drill } from '../support/drill.ts';

/** A far-off battery with a target, which keeps Bachelu's fire step open. */
const FAR_BATTERY = { [VALNET]: '2418 N', [GUARDS]: '2218 S' };
const firing = (unit: string, target: string) => ({ type: 'fire', unit, target }) as const;
const shots = (d: Drill) => d.events('fire').map(({ kind, unit, target }) => `${kind} ${unit} ${target}`);

describe('who may fire at what', () => {
  test.each<[string, string, Counters, string]>([
    ['beyond its range', '0612', { [NASSAU]: '0612' }, 'outOfRange'],
    ['outside its arc', '1214', { [NASSAU]: '1214' }, 'outOfArc'],
    ['out of sight', '0910', { [NASSAU]: '0910', [LIGNE]: '1011' }, 'noSight'],
    ['at an empty hex', '1012', {}, 'noEnemy'],
    ['at a friend', '1012', { [LIGNE]: '1012' }, 'noEnemy'],
    ['at a commander', '1012', { wellington: '1012' }, 'noEnemy'],
  ])('7.1 a battery may not fire %s', (_, target, others, reason) => {
    const d = play({ [DESHAULLES]: '1212 N', ...others, ...FAR_BATTERY });
    expect(d.refusal(firing(DESHAULLES, target))).toBe(reason);
  });

  test.each([
    ['infantry', LIGNE_72, '1212 N', 'notGuns'],
    ['a routed battery', DESHAULLES, '1212 N routed', 'routed'],
    ['a battery of another formation', TACON, '1212 N', 'notActivated'],
  ])('7.1 %s may not fire', (_, unit, spec, reason) => {
    const d = play({ ...FAR_BATTERY, [unit]: spec, [NASSAU]: '1112' });
    expect(d.refusal(firing(unit, '1112'))).toBe(reason);
  });

  test('7.1 a battery that has yet to enter the map may not fire', () => {
    const scenario = { arrivals: [{ turn: 6, hex: '2712', counters: [VALNET] }] };
    const d = play({ [DESHAULLES]: '2710 N', [NASSAU]: '2511 S' }, { scenario });
    expect([d.activated, d.refusal(firing(VALNET, '2511'))]).toEqual([[DESHAULLES, VALNET], 'notActivated']);
  });

  test('7.1 each battery fires once, and two may fire at one hex', () => {
    const d = play({ [DESHAULLES]: '1412 N', [VALNET]: '1412 N', [NASSAU]: '1212' });
    expect(d.dice(0).fire(DESHAULLES, '1212').refusal(firing(DESHAULLES, '1212'))).toBe('alreadyFired');
    expect(shots(d.dice(0).fire(VALNET, '1212'))).toEqual([`fire ${DESHAULLES} 1212`, `fire ${VALNET} 1212`]);
  });

  test('7.1 no battery fires once the fire step is over', () => {
    expect(march({ [TACON]: '1412 N', [NASSAU]: '1212' }).refusal(firing(TACON, '1212'))).toBe('wrongStep');
  });

  test('7.1 [P] a battery in a hedge fires at an adjacent hedge', () => {
    const d = play(
      { [TACON]: '1312 N', [NASSAU]: '1212' },
      { map: { terrain: { hedge: ['1312', '1212'] } } },
    );
    expect(d.dice(0).fire(TACON, '1212').modifiers('fire')).toEqual({ strength: 3, terrain: -1 });
  });
});

describe('the arc', () => {
  function arc(counters: Counters, distance: number, map?: Ground) {
    const d = drill({ counters, map });
    const hexes = d.game.battle.grid.within(d.hex('1212'), distance);
    return d.hexNames(hexes.filter((hex) => isInArc(d.game, d.unit(TACON), hex)));
  }

  test('7.1 includes the hexes on its boundary', () => {
    expect(arc({ [TACON]: '1212 N' }, 2)).toEqual(['1011', '1012', '1013', '1111', '1112', '1113', '1114']);
  });

  test.each(FACING_NAMES)('7.1 holds the centres within 60° of %s', (facing) => {
    const bearing = ['N', 'NE', 'SE', 'S', 'SW', 'NW'].indexOf(facing) * 60;
    const inside = arc({ [TACON]: '1212 N', [LIGNE]: '1212 square' }, 6).filter((hex) => {
      const [r, c] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
      const degrees = (Math.atan2(12 - c + (r % 2) / 2, ((12 - r) * Math.sqrt(3)) / 2) * 180) / Math.PI;
      return Math.abs(((degrees - bearing + 540) % 360) - 180) < 60.001;
    });
    expect(inside).toHaveLength(45);
    expect(arc({ [TACON]: `1212 ${facing}` }, 6)).toEqual(inside);
  });

  test.each(['village', 'farm'])('7.1 is all round in a %s', (kind) => {
    expect(arc({ [TACON]: '1212 N' }, 2, { terrain: { [kind]: ['1212'] } })).toHaveLength(18);
  });

  test('7.1 is all round in a square', () => {
    expect(arc({ [TACON]: '1212 N', [LIGNE]: '1212 square' }, 2)).toHaveLength(18);
  });
});

describe('the shot', () => {
  test.each([
    ['1203', {}],
    ['1204', {}],
    ['1205', { range: -1 }],
    ['1206', { range: -1 }],
    ['1207', { range: -2 }],
    ['1208', { range: -2 }],
  ])('7.2 from 1202 at %s the modifier for range is %o', (target, range) => {
    const d = play({ [VALNET]: '1202 NW', [NASSAU]: target });
    expect(d.dice(0).fire(VALNET, target).modifiers('fire')).toEqual({ strength: 4, ...range });
  });

  test('7.2 a disordered battery adds its disordered strength', () => {
    const d = play({ [TACON]: '1412 N disordered', [NASSAU]: '1212' });
    expect(d.dice(0).fire(TACON, '1212').modifiers('fire')).toEqual({ strength: 2 });
  });

  test('7.2 +1 against a square, and the modifiers add up', () => {
    const d = play({ [TACON]: '1512 N', [NASSAU]: '1212 square' })
      .dice(4)
      .fire(TACON, '1212');
    expect(d.modifiers('fire')).toEqual({ strength: 3, square: 1, range: -1 });
    expect(d.events('fire')[0].total).toBe(7);
  });

  test.each([
    [8, 'nothing', [4], ['1212 S', '1212 S']],
    [9, 'a test for each unit', [5, 5, 6], ['1212 S', '1212 S disordered']],
    [12, 'a test for each unit', [8, 6, 5], ['1212 S disordered', '1212 S']],
    [13, 'a step from each unit', [9], ['1212 S disordered', '1212 S disordered']],
  ])('7.2 a total of %d is %s', (total, _, rolls, after) => {
    const d = play({ [VALNET]: '1412 N', [NASSAU]: '1212 S', [NASSAU_2]: '1212 S' });
    d.dice(...rolls).fire(VALNET, '1212');
    expect([d.events('fire')[0].total, where(d, NASSAU, NASSAU_2)]).toEqual([total, after]);
  });
});

describe('counter-battery fire', () => {
  test('7.4 each battery in the hex fires back at -1, and draws no answer', () => {
    const d = play({ [TACON]: '1412 N', [STEVENART]: '1212 S', [HEISE]: '1212 S' });
    d.dice(0, 0, 0).fire(TACON, '1212');
    expect(shots(d)).toEqual([
      `fire ${TACON} 1212`,
      `counterBattery ${HEISE} 1412`,
      `counterBattery ${STEVENART} 1412`,
    ]);
    expect(d.modifiers('fire')).toEqual({ strength: 3, counterBattery: -1 });
  });

  test("7.4 it hits every unit in the firer's hex", () => {
    const d = play({ [TACON]: '1412 N', [LIGNE]: '1412 N', [HEISE]: '1212 S' });
    d.dice(0, 6, 6, 5).fire(TACON, '1212');
    expect(where(d, LIGNE, TACON)).toEqual(['1412 N disordered', '1412 N']);
  });

  test('7.4 a battery that the shot disordered answers with its lower strength', () => {
    const d = play({ [VALNET]: '1412 N', [HEISE]: '1212 S' })
      .dice(9, 0)
      .fire(VALNET, '1212');
    expect(d.modifiers('fire')).toEqual({ strength: 3, counterBattery: -1 });
  });

  test.each<[string, string, Counters, number]>([
    ['that the shot routed', '1412', { [HEISE]: '1212 S disordered' }, 9],
    ['that faces away', '1412', { [HEISE]: '1212 N' }, 0],
    ['that is outranged', '1712', { [BIJLEVELD]: '1212 S' }, 0],
    ['in another hex', '1412', { [NASSAU]: '1212 S', [HEISE]: '1211 S' }, 0],
  ])('7.4 no answer comes from a battery %s', (_, from, enemy, roll) => {
    const d = play({ [VALNET]: `${from} N`, ...enemy });
    expect(shots(d.dice(roll).fire(VALNET, '1212'))).toEqual([`fire ${VALNET} 1212`]);
  });

  test('7.4 a battery answers once in an activation, and again in the next', () => {
    const guns = { [DESHAULLES]: '1412 N', [VALNET]: '1412 N', [HEISE]: '1212 S' };
    const d = play(guns).dice(0, 0, 0).fire(DESHAULLES, '1212').fire(VALNET, '1212');
    expect(shots(d)).toHaveLength(3);
    d.draws('bachelu').skip('move').dice(0, 0).fire(VALNET, '1212');
    expect(shots(d).at(-1)).toBe(`counterBattery ${HEISE} 1412`);
  });

  test('7.4 the second battery does not fire at a hex that the first has emptied', () => {
    const d = play({ [TACON]: '1412 N disordered', [STEVENART]: '1212 S', [HEISE]: '1212 S' });
    d.dice(0, 7, 9).fire(TACON, '1212');
    expect([shots(d).length, d.at(TACON)]).toEqual([2, '1611 routed']);
  });
});
