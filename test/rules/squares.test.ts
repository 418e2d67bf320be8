import { describe, expect, test } from 'vitest';
import {
  CAMERON,
  CORNWALL,
  FAR_FIGHT,
  fight,
  HEISE,
  JAGERS,
  LANCERS,
  LIGNE,
  LIGNE_100,
  LIGNE_2,
  march,
  moving,
  NARROW,
  NASSAU,
  play,
  shocking,
  TACON,
  where,
  type Counters,
} from '../support/cast.ts';
import { activation } from '../support/drill.ts';

const SQUARE = { type: 'square', hex: '1212' } as const;

describe('forming square', () => {
  test('4.3 is the whole move of all the infantry in the hex, but not of its guns', () => {
    const d = march({ [LIGNE]: '1212 N', [LIGNE_2]: '1212 N', [TACON]: '1212 N' }).act(SQUARE);
    expect(where(d, LIGNE, LIGNE_2, TACON)).toEqual(['1212 N square', '1212 N square', '1212 N']);
    for (const unit of [LIGNE, LIGNE_2]) expect(d.refusal(moving(unit, '1211'))).toBe('alreadyMoved');
    d.move(TACON, '1211', 'S');
    expect(d.at(LIGNE)).toBe('1212 N square');
  });

  test('4.3 is allowed in an enemy zone, and without orders', () => {
    const d = march({ [LIGNE]: '1212 N', [NASSAU]: '1112 S' }, { ordered: [] }).act(SQUARE);
    expect(d.at(LIGNE)).toBe('1212 N square');
  });

  test.each<[string, Counters]>([
    ['cavalry', { [LANCERS]: '1212' }],
    ['guns', { [TACON]: '1212' }],
    ['disordered infantry', { [LIGNE]: '1212 disordered' }],
    ['a stack that is partly disordered', { [LIGNE]: '1212', [LIGNE_2]: '1212 disordered' }],
    ['a square', { [LIGNE]: '1212 square' }],
    ['an empty hex', { [LIGNE]: '1211' }],
  ])('4.3 is refused to %s', (_, counters) => {
    expect(march(counters).refusal(SQUARE)).toBe('cannotFormSquare');
  });

  test.each(['woods', 'village', 'farm', 'hedge'])('4.3 is refused in a %s hex', (kind) => {
    const d = march({ [LIGNE]: '1212' }, { map: { terrain: { [kind]: ['1212'] } } });
    expect(d.refusal(SQUARE)).toBe('cannotFormSquare');
  });

  test('4.3 ruling: is refused if one of the infantry has moved', () => {
    const d = march({ [LIGNE]: '1211', [LIGNE_2]: '1212' }).move(LIGNE, '1212', 'N');
    expect(d.refusal(SQUARE)).toBe('alreadyMoved');
  });

  test('4.3 ruling: needs all the infantry to belong to the activation', () => {
    const counters = { [NASSAU]: '1212 S', [JAGERS]: '1212 S' };
    expect(march(counters).refusal(SQUARE)).toBe('notActivated');
    expect(activation('perponcher', { counters }).act(SQUARE).at(JAGERS)).toBe('1212 S square');
  });

  test('4.3 is a move, so it is refused in an overstacked hex', () => {
    expect(march({ [LIGNE]: '1212', [LIGNE_100]: '1212' }).refusal(SQUARE)).toBe('overstacked');
  });

  test('4.3 is a move, so it occupies an objective', () => {
    const d = march({ [LIGNE]: '0912' }).act({ type: 'square', hex: '0912' });
    expect(d.events('control')).toMatchObject([{ hex: '0912', side: 'french' }]);
  });
});

describe('a square', () => {
  test('4.3 cannot attack', () => {
    const d = fight({ [LIGNE]: '1312 N square', [NASSAU]: '1212 S', ...FAR_FIGHT });
    expect(d.refusal(shocking(LIGNE, '1212'))).toBe('inSquare');
  });

  test('4.3 is left free of cost, and one unit leaving ends it', () => {
    const d = march({ [LIGNE]: '1212 N square', [LIGNE_2]: '1212 N square' }).move(LIGNE, '0812', 'N');
    expect(where(d, LIGNE, LIGNE_2)).toEqual(['0812 N', '1212 N']);
  });

  test('4.3 may be left by a turn on the spot, to attack', () => {
    const d = march({ [LIGNE]: '1312 S square', [NASSAU]: '1212 S' })
      .move(LIGNE, '1312', 'N')
      .pass();
    expect(d.dice(5).shock(LIGNE, '1212').modifiers('shock')).toEqual({ ratio: 0 });
  });

  test('4.3 stacks with guns only', () => {
    const d = march({ [LIGNE]: '1212 N square', [LIGNE_2]: '1211', [TACON]: '1213' });
    expect(d.refusal(moving(LIGNE_2, '1212'))).toBe('squareStack');
    expect(where(d.move(TACON, '1212', 'N'), LIGNE, TACON)).toEqual(['1212 N square', '1212 N']);
  });

  test('4.3 ends when it recoils', () => {
    const d = fight({ [LIGNE]: '1312 N', [NASSAU]: '1212 S square' }, { map: NARROW });
    expect(d.dice(5, 0).shock(LIGNE, '1212').at(NASSAU)).toBe('1112 S');
  });

  test.each([
    ['ends when one of its infantry loses a step', [0, 9, 0], ['1212 S', '1212 S disordered', '1212 S']],
    ['stands when only its guns do', [0, 0, 9], ['1212 S square', '1212 S square', '1212 S disordered']],
  ])('4.3 %s', (_, rolls, after) => {
    const square = { [CORNWALL]: '1212 S square', [CAMERON]: '1212 S square', [HEISE]: '1212 S' };
    const d = play({ [TACON]: '1412 N', ...square });
    d.dice(5, ...rolls, 0).fire(TACON, '1212');
    expect(where(d, CORNWALL, CAMERON, HEISE)).toEqual(after);
  });
});
