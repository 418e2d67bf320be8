import { expect, test } from 'vitest';
import { NO_ORDERS } from '../../src/rules/index.ts';
import { isWellFormed } from '../../src/rules/play/well-formed.ts';
import { STANDARD } from '../support/field.ts';

test('2.2.1 orders may name both markers of every formation, for a battle made of reserves, and no more', () => {
  const twice = [...STANDARD.markers.keys(), ...STANDARD.markers.keys()];
  const fits = (reserves: number[]) => isWellFormed(STANDARD, { type: 'orders', ...NO_ORDERS, reserves });
  expect([fits(twice), fits([...twice, 0])]).toEqual([true, false]);
});
