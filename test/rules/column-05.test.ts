import { describe, expect, test } from 'vitest';
import { scenarioOf } from '../../src/battle/index.ts';
import { activation, drill } from '../support/drill.ts';
import { STANDARD, type Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const TACON = 'foy-art-tacon';
const LANCIERS = 'pire-5e-lanciers';
const GRONNIER = 'pire-art-gronnier';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';

const onTurn = (turn: number, counters: Field['counters'], marker = 'foy') =>
  activation(marker, { turn, counters });

describe('12 column 05', () => {
  test.each([
    ['QB1', 3],
    ['QB1', 4],
    ['QB2', 1],
    ['QB2', 4],
  ])('12 [P] in %s on turn %i no French unit enters column 05', (id, turn) => {
    const scenario = { bans: scenarioOf(STANDARD, id)!.data.bans };
    const d = activation('foy', { turn, scenario, counters: { [LIGNE_92]: '1206' } });
    expect(d.refusedMove(LIGNE_92, '1205')).toBe('bannedHex');
    expect(d.move(LIGNE_92, '1306', 'N').at(LIGNE_92)).toBe('1306 N');
  });

  test.each(['QB1', 'QB2'])('12 [P] in %s it is open from turn 5', (id) => {
    const scenario = { bans: scenarioOf(STANDARD, id)!.data.bans };
    const d = activation('foy', { turn: 5, scenario, counters: { [LIGNE_92]: '1206' } });
    expect(d.move(LIGNE_92, '1205', 'N').at(LIGNE_92)).toBe('1205 N');
  });

  test('12 [P] it cannot be crossed, by horse or guns either', () => {
    const d = onTurn(4, { [LANCIERS]: '1206', [GRONNIER]: '1406' }, 'pire');
    expect([d.refusedMove(LANCIERS, '1204'), d.refusedMove(GRONNIER, '1405')]).toEqual([
      'tooFar',
      'bannedHex',
    ]);
  });

  test('12 [P] it is open to the Allies', () => {
    expect(
      onTurn(4, { [JAGERS]: '1206' }, 'bijlandt')
        .move(JAGERS, '1205', 'S')
        .at(JAGERS),
    ).toBe('1205 S');
  });

  test('12 it binds Ney, until turn 4', () => {
    const stepE2 = (turn: number) =>
      drill({ turn, counters: { ney: '1206' } })
        .orders()
        .until('french commander');
    for (const to of ['1205', '1204'])
      expect(stepE2(4).refusal({ type: 'commander', to })).toBe('commanderCannotReach');
    expect(stepE2(5).act({ type: 'commander', to: '1205' }).post('french')).toBe('1205');
  });

  test('12 it binds a recoil', () => {
    // From 1306 the two hexes away from 1206 and nearest home are 1405 and 1406.
    const repulsed = (turn: number) =>
      onTurn(turn, { [LIGNE_92]: '1306 N', [JAGERS]: '1206 S' })
        .skip('move')
        .dice(0, 0)
        .shock(LIGNE_92, '1206');
    expect(repulsed(4).at(LIGNE_92)).toBe('1406 N');
    expect(
      repulsed(5)
        .act({ type: 'recoil', path: ['1405'] })
        .at(LIGNE_92),
    ).toBe('1405 N');
  });

  test.each([
    [4, '1606 routed'],
    [5, '1604 routed'],
  ])('12 it binds a run: on turn %i a unit runs from 1306 to %s', (turn, end) => {
    const d = drill({ turn, counters: { [LIGNE_92]: '1306 routed' }, scenario: { markersFromTurn: {} } });
    expect(d.toTurn(turn + 1).at(LIGNE_92)).toBe(end);
  });

  test('12 it binds an evasion', () => {
    const d = onTurn(4, { [LANCIERS]: '1306 N', [JAGERS]: '1206 S' }, 'bijlandt')
      .skip('move')
      .shock(JAGERS, '1306');
    expect(d.refusal({ type: 'evade', to: '1405', facing: 'N' })).toBe('cannotEvade');
    expect(d.act({ type: 'evade', to: '1406', facing: 'N' }).at(LANCIERS)).toBe('1406 N');
  });

  test('12 a unit may fire at a hex of column 05', () => {
    const d = onTurn(4, { [TACON]: '1306 N', [JAGERS]: '1205 S' })
      .dice(6, 9)
      .fire(TACON, '1205');
    expect(d.at(JAGERS)).toBe('1205 S disordered');
  });

  test('12 a unit may shock a hex of column 05, and does not advance into it', () => {
    const d = onTurn(4, { [LIGNE_92]: '1306 N', [BIJLEVELD]: '1205 N' })
      .skip('move')
      .dice(9)
      .shock(LIGNE_92, '1205');
    expect([d.at(BIJLEVELD), d.at(LIGNE_92), d.active]).toEqual(['eliminated', '1306 N', 'bystanders-1']);
  });

  test('12 a unit may not charge a hex of column 05, until turn 5', () => {
    const counters = { [LANCIERS]: '1208', [JAGERS]: '1205 S' };
    const action = { type: 'charge', target: '1205', to: '1206', facing: 'NE' } as const;
    expect(onTurn(4, counters, 'pire').refusal({ ...action, units: [LANCIERS] })).toBe('bannedHex');
    expect(onTurn(5, counters, 'pire').charge(LANCIERS, '1205', '1206', 'NE').at(LANCIERS)).toBe('1206 NE');
  });
});
