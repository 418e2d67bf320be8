import { expect, test } from 'vitest';
import type { GameEvent } from '../../src/rules/index.ts';
import { headlinesOf } from '../../src/web/play/log/ResultFlash.tsx';

test('of too many results, the flash keeps a late loss, and the order', () => {
  const events = ['fire', 'moved', 'shock', 'step', 'step', 'eliminated'].map(
    (type) => ({ type }) as GameEvent,
  );
  expect(headlinesOf(events).map(({ type }) => type)).toEqual(['fire', 'shock', 'eliminated']);
});
