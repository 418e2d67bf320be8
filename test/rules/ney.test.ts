import { describe, expect, test } from 'vitest';
import { chosenUnits } from '../../src/rules/index.ts';
import { activation } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LIGNE_93 = 'foy-93e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const LIGNE_61 = 'bachelu-61e-ligne';
const LIGNE_3 = 'jerome-3e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const STEVENART = 'weimar-art-stevenart';
const CORNWALL = 'kempt-32-cornwall';

/** The Ney marker, with the 27 Jagers at 1212 and their zone in 1312 and 1313. */
const ney = (counters: Field['counters'], rest: Partial<Parameters<typeof activation>[1]> = {}) =>
  activation('ney', { counters: { [JAGERS]: '1212 S', ...counters }, ...rest });

describe('2.1.2 Ney: who is chosen', () => {
  const FOUR = [LIGNE_92, LIGNE_93, LIGNE_72, LIGNE_3];
  const RING = {
    [LIGNE_92]: '1312 N',
    [LIGNE_93]: '1313 N',
    [LIGNE_72]: '1112 S',
    [LIGNE_3]: '1113 S',
    [LIGNE_61]: '1211 NW',
  };

  test('2.1.2 [P] Ney activates French infantry of any formation, and neither horse nor guns', () => {
    const d = ney({ [LIGNE_92]: '1412', [LIGNE_72]: '1413', [LANCIERS]: '1411', [TACON]: '1414' });
    expect(d.activated).toEqual([LIGNE_72, LIGNE_92]);
    expect(d.prompt).toBe('french move');
    expect(d.refusedMove(LANCIERS, '1312')).toBe('notActivated');
  });

  test('2.1.2 [P] Ney sends four units of three formations into one attack, but not five', () => {
    const d = ney(RING).pass();
    expect(d.refusedShock([...FOUR, LIGNE_61], '1212')).toBe('assaultFull');
    d.dice(9).shock(FOUR, '1212');
    expect(d.events('attack')[0].units).toEqual(FOUR.toSorted());
  });

  test('2.1.2 a unit is chosen for Ney when it tests, even in vain, or moves; a fifth can do nothing', () => {
    const d = ney(RING, { ordered: [] });
    d.dice(0, 9).test(LIGNE_92).test(LIGNE_93).move(LIGNE_72, '1112', 'S');
    expect(d.unitIds(chosenUnits(d.game))).toEqual([LIGNE_72, LIGNE_92, LIGNE_93]);
    d.move(LIGNE_3, '1113', 'S');
    expect(d.refusedMove(LIGNE_61, '1211', 'NW')).toBe('assaultFull');
    expect(d.pass().refusedShock([LIGNE_92, LIGNE_72, LIGNE_3, LIGNE_61], '1212')).toBe('assaultFull');
  });

  test('2.1.2 [P] a fifth unit may not test for Ney', () => {
    const d = ney(RING, { ordered: [] });
    for (const unit of FOUR) d.dice(0).test(unit);
    expect(d.refusal({ type: 'test', unit: LIGNE_61 })).toBe('assaultFull');
  });

  test('2.1.2 [P] Ney may activate no unit at all', () => {
    const d = ney(RING).pass().pass();
    expect([d.events('attack'), d.statuses]).toEqual([[], []]);
  });

  test("2.1.2 under Ney a unit's status is shown when it first moves, attacks or tests", () => {
    const d = ney({ [LIGNE_92]: '1412', [LIGNE_93]: '1313 N', [LIGNE_72]: '1012' }, { ordered: [LIGNE_92] });
    expect(d.statuses).toEqual([]);
    d.dice(9).test(LIGNE_72).move(LIGNE_92, '1312', 'N');
    expect(d.statuses).toEqual([`${LIGNE_72} unordered`, `${LIGNE_92} ordered`]);
    d.pass().dice(5).shock([LIGNE_92, LIGNE_93], '1212');
    expect(d.statuses.slice(2)).toEqual([`${LIGNE_93} ordered`]);
  });
});

describe('2.1.2 Ney: tests and moves', () => {
  test('2.1.2 a move under Ney must end with an enemy in front', () => {
    const d = ney({ [LIGNE_92]: '1512' });
    expect(d.refusedMove(LIGNE_92, '1412')).toBe('assaultNeedsTarget');
    expect(d.refusedMove(LIGNE_92, '1512')).toBe('assaultNeedsTarget');
    expect(d.refusedMove(LIGNE_92, '1312', 'NE')).toBe('assaultNeedsTarget');
    expect(d.move(LIGNE_92, '1312', 'NW').at(LIGNE_92)).toBe('1312 NW');
  });

  test('2.1.2 under Ney the enemy in front must be one that the unit may attack', () => {
    const d = ney(
      { [LIGNE_92]: '1512', [CORNWALL]: '1310 N' },
      {
        map: { terrain: { woods: ['1212'] } },
        edit: (data) => void (data.charts.terrain.woods.infantry = null),
      },
    );
    expect(d.refusedMove(LIGNE_92, '1312')).toBe('assaultNeedsTarget');
  });

  test('2.1.2 [P] under Ney an ordered unit has full movement, an unordered one reduced', () => {
    const counters = { [LIGNE_92]: '1712', [LIGNE_72]: '1613', [LIGNE_3]: '1513' };
    const d = ney(counters, { ordered: [LIGNE_92] });
    expect(d.refusedMove(LIGNE_72, '1313')).toBe('tooFar');
    d.move(LIGNE_3, '1313', 'N').move(LIGNE_92, '1312', 'N');
    expect([d.at(LIGNE_3), d.at(LIGNE_92)]).toEqual(['1313 N', '1312 N']);
  });

  test('2.1.2 only a unit that could reach an enemy if ordered may test for Ney', () => {
    const d = ney({ [LIGNE_92]: '1712', [LIGNE_72]: '1813' }, { ordered: [] });
    expect(d.refusal({ type: 'test', unit: LIGNE_72 })).toBe('assaultNeedsTarget');
    expect(d.dice(5).test(LIGNE_92).move(LIGNE_92, '1312', 'N').at(LIGNE_92)).toBe('1312 N');
  });

  test('2.1.2 ruling: tests under Ney have no step of their own, and close once a unit has moved', () => {
    const d = ney({ [LIGNE_92]: '1412', [LIGNE_72]: '1413' }, { ordered: [] });
    expect(d.prompt).toBe('french move');
    expect(d.move(LIGNE_92, '1312', 'N').refusal({ type: 'test', unit: LIGNE_72 })).toBe('wrongStep');
  });

  test('2.1.2 ruling: under Ney a unit may test at any time before the first attack, if none has moved', () => {
    const d = ney({ [LIGNE_92]: '1312 N' }, { ordered: [] }).pass();
    expect(d.prompt).toBe('french combat');
    expect(d.dice(5).test(LIGNE_92).refusal({ type: 'pass' })).toBe('assaultMustAttack');
  });

  test('2.1.2 ruling: once movement is over, only a unit with an enemy in its front may test for Ney', () => {
    const d = ney({ [LIGNE_92]: '1312 N', [LIGNE_72]: '1413' }, { ordered: [] }).pass();
    expect(d.refusal({ type: 'test', unit: LIGNE_72 })).toBe('assaultNeedsTarget');
  });

  test.each(['1512 N', '1312 S', '1312 N square'])(
    '2.1.2 ruling: a Ney unit at %s that passes its test must move to attack',
    (start) => {
      const d = ney({ [LIGNE_92]: start }, { ordered: [] })
        .dice(5)
        .test(LIGNE_92);
      expect(d.refusal({ type: 'pass' })).toBe('assaultMustClose');
      expect(d.move(LIGNE_92, '1312', 'N').pass().prompt).toBe('french combat');
    },
  );

  test('2.1.2 ruling: a Ney unit that passed its test is let off if no room is left next to the enemy', () => {
    const d = ney({ [LIGNE_92]: '1710', [LIGNE_72]: '1412' }, { ordered: [LIGNE_72] });
    d.dice(5).test(LIGNE_92).move(LIGNE_72, '1312', 'N');
    expect([d.pass().prompt, d.at(LIGNE_92)]).toEqual(['french combat', '1710 N']);
  });

  test('2.1.2 ruling: no square is formed under Ney', () => {
    expect(ney({ [LIGNE_92]: '1312 N' }).refusal({ type: 'square', hex: '1312' })).toBe('assaultNeedsTarget');
  });
});

describe('2.1.2 Ney: all must shock', () => {
  const closed = (others: Field['counters'] = {}) =>
    ney({ [LIGNE_92]: '1412', [LIGNE_72]: '1413', ...others })
      .move(LIGNE_92, '1312', 'N')
      .move(LIGNE_72, '1313', 'N')
      .pass();

  test('2.1.2 [P] the combat step of Ney cannot end while a chosen unit could attack', () => {
    expect(closed().refusal({ type: 'pass' })).toBe('assaultMustAttack');
  });

  test('2.1.2 an attack under Ney includes every chosen unit that has no other target', () => {
    const d = closed();
    expect(d.refusedShock(LIGNE_92, '1212')).toBe('assaultMustJoin');
    expect(d.dice(5).shock([LIGNE_92, LIGNE_72], '1212').events('shock')).toHaveLength(1);
  });

  test('2.1.2 a Ney unit with another target may be left out, and must then attack that one', () => {
    const d = closed({ [CORNWALL]: '1213 S' });
    d.dice(4, 0).shock(LIGNE_92, '1212').until('french combat');
    expect(d.refusal({ type: 'pass' })).toBe('assaultMustAttack');
    expect(d.refusedShock(LIGNE_72, '1212')).toBe('noDefender');
  });

  test('2.1.2 a unit not chosen need not join an attack under Ney', () => {
    const d = ney({ [LIGNE_92]: '1412', [LIGNE_72]: '1313 N' })
      .move(LIGNE_92, '1312', 'N')
      .pass();
    expect(d.dice(5).shock(LIGNE_92, '1212').events('attack')[0].units).toEqual([LIGNE_92]);
  });

  test('2.1.2 a failed initiative test excuses a Ney unit, which may neither move nor attack', () => {
    const d = ney({ [LIGNE_92]: '1312 N', [LIGNE_72]: '1313 N' }, { ordered: [LIGNE_72] });
    expect(d.dice(6).test(LIGNE_92).refusedMove(LIGNE_92, '1312')).toBe('failedTest');
    expect(d.pass().refusedShock(LIGNE_92, '1212')).toBe('failedTest');
    expect(d.pass().active).toBe('bystanders-1');
  });

  test('2.1.2 an unordered Ney unit takes an engagement test, and failing it is excused', () => {
    const d = ney({ [LIGNE_92]: '1412' }, { ordered: [] })
      .move(LIGNE_92, '1312', 'N')
      .pass();
    d.dice(6).shock(LIGNE_92, '1212');
    expect(d.events('test')).toMatchObject([{ kind: 'engagement', passed: false }]);
    expect(d.active).toBe('bystanders-1');
  });

  test('2.1.2 a vanished target excuses a Ney unit', () => {
    // The 92e breaks through into the second battery, which was the only target of the 72e.
    const d = activation('ney', {
      counters: { [BIJLEVELD]: '1212 N', [STEVENART]: '1112 S', [LIGNE_92]: '1412', [LIGNE_72]: '1010' },
    });
    d.move(LIGNE_92, '1312', 'N').move(LIGNE_72, '1111', 'NW').pass();
    d.dice(9).shock(LIGNE_92, '1212').advance(LIGNE_92, '1212', 'N');
    d.dice(5).shock(LIGNE_92, '1112').finishActivation();
    expect(d.events('attack').map(({ units }) => units)).toEqual([[LIGNE_92], [LIGNE_92]]);
    expect([d.at(STEVENART), d.at(LIGNE_72)]).toEqual(['eliminated', '1111 NW']);
  });
});
