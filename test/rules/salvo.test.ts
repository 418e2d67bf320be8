import { describe, expect, test } from 'vitest';
import { salvoOptions } from '../../src/rules/index.ts';
import { activation } from '../support/drill.ts';
import type { Field } from '../support/field.ts';

const LIGNE_92 = 'foy-92e-ligne';
const TACON = 'foy-art-tacon';
const LIGNE_72 = 'bachelu-72e-ligne';
const LANCIERS = 'pire-5e-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';
const BIJLEVELD = 'bijlandt-art-bijleveld';
const GLOUCESTER = 'kempt-28-n-gloucester';
const CORNWALL = 'kempt-32-cornwall';
const SCOTS = 'pack-3-1-scots';
const HEISE = 'pack-art-heise';
const VERDEN = 'best-verden-ldw';
const LEIB = 'von-buttlar-leib-bat';

/** Tir de salve, with the 92e in front of the 32 Cornwall. */
const salvo = (counters: Field['counters'] = {}, rest: Partial<Field> = {}) =>
  activation('tir-de-salve', {
    counters: { [CORNWALL]: '1212 S', [LIGNE_92]: '1312 N', ...counters },
    ...rest,
  });

describe('2.1.2 Tir de salve', () => {
  test.each([
    ['British infantry', SCOTS, '2012 S', true],
    ['British guns', HEISE, '2012 S', true],
    ['KGL infantry', VERDEN, '2012 S', true],
    ['a square, to its back', SCOTS, '2012 N square', true],
    ['a unit that faces away', SCOTS, '2012 SW', false],
    ['a unit two hexes off', SCOTS, '1912 S', false],
    ['a disordered unit', SCOTS, '2012 S disordered', false],
    ['a routed unit', SCOTS, '2012 routed', false],
    ['Dutch-Belgians', JAGERS, '2012 S', false],
    ['Brunswickers', LEIB, '2012 S', false],
  ])('2.1.2 [P] who may fire a salvo: %s (%s at %s) is %s', (_, firer, where, may) => {
    const d = salvo({ [firer]: where, [LIGNE_72]: '2112 N' });
    expect(d.unitIds(salvoOptions(d.game).units)).toEqual(may ? [LIGNE_72, LIGNE_92] : [LIGNE_92]);
    if (!may) expect(d.refusal({ type: 'salvo', units: [LIGNE_72] })).toBe('salvoTarget');
  });

  test.each([
    [BIJLEVELD, '1212 S'],
    [GLOUCESTER, '1212 S disordered'],
  ])('2.1.2 [P] a British unit in good order fires a salvo though stacked with %s at %s', (other, where) => {
    const d = salvo({ [other]: where });
    expect(d.unitIds(salvoOptions(d.game).units)).toEqual([LIGNE_92]);
  });

  test('2.1.2 [P] a salvo comes from any side of a village, whose front is all round', () => {
    const d = salvo({ [CORNWALL]: '1212 N' }, { map: { terrain: { village: ['1212'] } } });
    expect(d.unitIds(salvoOptions(d.game).units)).toEqual([LIGNE_92]);
  });

  test.each([
    [4, '1312 N'],
    [5, '1312 N disordered'],
  ])('2.1.2 [P] a salvo is a cohesion test at +1: on 5, a roll of %i leaves the 92e at %s', (roll, state) => {
    const d = salvo()
      .dice(roll)
      .act({ type: 'salvo', units: [LIGNE_92] });
    expect([d.modifiers('test'), d.at(LIGNE_92)]).toEqual([{ salvo: 1 }, state]);
  });

  test('2.1.2 [P] a salvo is applied at once: a unit that routs runs', () => {
    const d = salvo({ [LIGNE_92]: '1312 N disordered' })
      .dice(4)
      .act({ type: 'salvo', units: [LIGNE_92] });
    expect(d.at(LIGNE_92)).toBe('1511 routed');
  });

  test('2.1.2 a routed unit named for a salvo runs instead of testing', () => {
    const d = salvo({ [LIGNE_92]: '1312 routed' }).act({ type: 'salvo', units: [LIGNE_92] });
    expect([d.at(LIGNE_92), d.events('test')]).toEqual(['1511 routed', []]);
  });

  test('2.1.2 [P] a salvo names up to two units of any arm, not hexes', () => {
    const d = salvo({ [TACON]: '1312 N', [LANCIERS]: '1313 N' });
    expect(d.refusal({ type: 'salvo', units: [LIGNE_92, TACON, LANCIERS] })).toBe('salvoTooMany');
    d.dice(9, 9).act({ type: 'salvo', units: [TACON, LANCIERS] });
    expect([LIGNE_92, TACON, LANCIERS].map((id) => d.at(id))).toEqual([
      '1312 N',
      '1312 N disordered',
      '1313 N disordered',
    ]);
  });

  test('2.1.2 [P] a salvo names no unit twice, and no friend', () => {
    const d = salvo({ [JAGERS]: '1313' });
    expect(d.refusal({ type: 'salvo', units: [LIGNE_92, LIGNE_92] })).toBe('malformed');
    expect(d.refusal({ type: 'salvo', units: [JAGERS] })).toBe('salvoTarget');
  });

  test('2.1.2 both are named before rolling: the first roll ends the choice', () => {
    const d = salvo({ [LIGNE_72]: '1313 N' })
      .dice(0)
      .act({ type: 'salvo', units: [LIGNE_92] });
    expect(d.refusal({ type: 'salvo', units: [LIGNE_72] })).toBe('wrongStep');
  });

  test('2.1.2 a salvo has no initiative, needs no orders, shows no status and may be declined', () => {
    const d = activation('tir-de-salve', {
      counters: { [CORNWALL]: '1212 S', [LIGNE_92]: '1312 N' },
      ordered: [],
    });
    expect([d.prompt, d.statuses]).toEqual(['allied salvo', []]);
    expect(d.refusal({ type: 'test', unit: CORNWALL })).toBe('wrongStep');
    expect(d.pass().active).toBe('bystanders-1');
  });

  test('2.1.2 a salvo with no target does nothing, and has no rally step', () => {
    const d = salvo({ [LIGNE_92]: '2012', [SCOTS]: '0505 disordered' });
    expect([d.active, d.events('test')]).toEqual(['bystanders-1', []]);
  });
});
