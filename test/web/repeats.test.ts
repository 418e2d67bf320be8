import { expect, test } from 'vitest';
import type { GameEvent } from '../../src/rules/index.ts';
import { withoutRepeats } from '../../src/web/play/log/repeats.ts';

test('the log names a deputy once for each marker, and again when another has acted', () => {
  const by = (formation: number): GameEvent => ({
    type: 'inAbsence',
    side: 0,
    by: 'subordinates',
    formations: [formation],
  });
  const marker: GameEvent = { type: 'marker', how: 'drawn', marker: 0, activates: 0 };
  const sealed: GameEvent = { type: 'sealed', side: 0 };
  expect(withoutRepeats([by(0), sealed, by(0), marker, by(0), by(0), by(1), by(0)])).toEqual([
    by(0),
    sealed,
    marker,
    by(0),
    by(1),
    by(0),
  ]);
});
