import { describe, expect, test } from 'vitest';
import { GUARDS, NARROW } from '../support/cast.ts';
import { activation } from '../support/drill.ts';
import { EDITION, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const GRONNIER = 'pire-art-gronnier';
const CUIRASSIERS = 'lheritier-8e-cuirassiers';
const GUARD_LANCERS = 'lef-desn-1er-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const DRAGONS = 'van-merlen-5e-dragons';

const charge = (counters: Field['counters'], ordered?: string[]) =>
  activation('charge', { counters: { [JAGERS]: '1212 S', ...counters }, ordered });

describe('2.1.2 the Charge marker', () => {
  test('2.1.2 [P] Charge activates all French cavalry on the map, reserves included, and nothing else', () => {
    const d = activation('charge', {
      counters: {
        [LANCIERS]: '2002',
        [CUIRASSIERS]: '2012',
        [GUARD_LANCERS]: '2018',
        [GRONNIER]: '2003',
        [LIGNE_92]: '2004',
        [DRAGONS]: '0812',
      },
      scenario: { reserves: { lheritier: [{ fromTurn: 1, points: 1 }] } },
    });
    expect(d.activated).toEqual([GUARD_LANCERS, CUIRASSIERS, LANCIERS]);
  });

  test('2.1.2 [P] Charge shows every status at once, then come movement and charges, strictly in order', () => {
    const d = charge({ [CUIRASSIERS]: '1512', [LANCIERS]: '2012' }, [CUIRASSIERS]);
    expect([d.prompt, d.statuses]).toEqual([
      'french status',
      [`${CUIRASSIERS} ordered`, `${LANCIERS} unordered`],
    ]);
    expect(d.refusedMove(LANCIERS, '1912')).toBe('wrongStep');
    d.pass().charge(CUIRASSIERS, '1212', '1312', 'N');
    expect(d.refusal({ type: 'test', unit: LANCIERS })).toBe('wrongStep');
    expect(d.refusedShock(CUIRASSIERS, '1212')).toBe('wrongStep');
    expect(d.pass().refusedMove(LANCIERS, '1912')).toBe('wrongStep');
  });

  test.each([
    ['ordered', [LANCIERS], [], 4],
    ['unordered', [], [], 4],
    ['after a passed test', [], [5], 4],
    ['after a failed test', [], [6], null],
  ])(
    '2.1.2 [P] under Charge lancers of movement 8 have reduced movement or none: %s',
    (_, ordered, dice, reach) => {
      const d = charge({ [LANCIERS]: '2012', [CUIRASSIERS]: '2002' }, ordered);
      for (const roll of dice) d.dice(roll).test(LANCIERS);
      expect(d.skip('status').reach(LANCIERS)).toBe(reach);
    },
  );

  test("2.1.2 under Charge a charge move is the unit's reduced move", () => {
    const d = charge({ [CUIRASSIERS]: '1712', [LANCIERS]: '1513' }).move(CUIRASSIERS, '1612', 'N');
    const order = { type: 'charge', target: '1212', to: '1312', facing: 'N' } as const;
    expect(d.refusal({ ...order, units: [CUIRASSIERS] })).toBe('alreadyMoved');
    expect(d.charge(LANCIERS, '1212', '1313', 'N').refusedMove(LANCIERS, '1413')).toBe('alreadyMoved');
  });

  test.each([
    ['lheritier', 'french move'],
    ['charge', 'chargePath'],
  ])('2.1.2 a charge move that costs 6 is within a full allowance only: %s', (marker, outcome) => {
    const d = activation(marker, {
      counters: { [CUIRASSIERS]: '1612', [JAGERS]: '1212 S' },
      edit: (data) => void (data.charts.terrain.clear.cavalry = 2),
    });
    const order = { type: 'charge', target: '1212', to: '1312', facing: 'N' } as const;
    const action = { ...order, units: [CUIRASSIERS] };
    expect(marker === 'charge' ? d.refusal(action) : d.act(action).prompt).toBe(outcome);
  });

  test('2.1.2 [P] under Charge several formations charge together, with their bonus', () => {
    const d = charge({ [CUIRASSIERS]: '1512', [LANCIERS]: '1513' });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').charge(LANCIERS, '1212', '1313', 'N').pass();
    d.shock([CUIRASSIERS, LANCIERS], '1212').dice(0).pass();
    const { openFlank, ...printed } = d.modifiers('shock');
    expect(openFlank).toBe(EDITION === 'second' ? 1 : undefined);
    expect(printed).toEqual({ ratio: 1, cohesion: 2, charge: 3 });
  });

  test('2.1.2 an unordered charger takes an engagement test under Charge', () => {
    const d = charge({ [CUIRASSIERS]: '1512' }, []).skip('status');
    d.charge(CUIRASSIERS, '1212', '1312', 'N').pass().dice(7).shock(CUIRASSIERS, '1212');
    expect(d.events('test')).toMatchObject([{ kind: 'engagement', rating: 6, passed: false }]);
  });

  test('2.1.2 the defenders may counter-shock under Charge', () => {
    const d = activation('charge', { counters: { [LANCIERS]: '1512', [GUARDS]: '1212 S' }, map: NARROW });
    d.charge(LANCIERS, '1212', '1312', 'N').pass().shock(LANCIERS, '1212').dice(0).pass();
    expect(d.advance(GUARDS, '1312', 'S').prompt).toBe('allied counterShock');
  });

  test('2.1.2 [P] under Charge there is no plain shock, alone or beside a charge', () => {
    const d = charge({ [CUIRASSIERS]: '1512', [LANCIERS]: '1313 N' });
    d.charge(CUIRASSIERS, '1212', '1312', 'N').pass();
    expect(d.refusedShock([CUIRASSIERS, LANCIERS], '1212')).toBe('chargesOnly');
    expect(charge({ [LANCIERS]: '1313 N' }).pass().active).toBe('bystanders-1');
  });

  test.each([
    ['lheritier', 'hedge', 'french breakthrough'],
    ['charge', 'hedge', 'allied move'],
    ['charge', 'clear', 'french breakthrough'],
  ])(
    '2.1.2 under Charge a breakthrough must be a charge: %s, next enemy in %s',
    (marker, terrain, prompt) => {
      const d = activation(marker, {
        counters: { [CUIRASSIERS]: '1512', [BIJLEVELD]: '1212 N', [JAGERS]: '1112 N' },
        map: { terrain: { [terrain]: ['1112'] } },
      });
      d.charge(CUIRASSIERS, '1212', '1312', 'N').pass().dice(9).shock(CUIRASSIERS, '1212');
      // With no breakthrough to make, the charger goes straight on to its test of 9.3.
      if (prompt === 'allied move') d.dice(0);
      expect(d.advance(CUIRASSIERS, '1212', 'N').prompt).toBe(prompt);
    },
  );
});
