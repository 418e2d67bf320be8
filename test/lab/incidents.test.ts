import { expect, test } from 'vitest';
import { countIncidents } from '../../src/lab/incidents.ts';
import type { GameEvent } from '../../src/rules/index.ts';
import { LANCERS, LIGNE } from '../support/cast.ts';
import { STANDARD } from '../support/field.ts';

const [horse, foot] = [LANCERS, LIGNE].map((id) => STANDARD.unitById.get(id)!);
const attack = (kind: string, ...units: number[]) => ({ type: 'attack', kind, units });

test('each incident is counted, and its near kin are not', () => {
  const events = [
    attack('charge', horse, foot),
    attack('pursuit', horse),
    attack('shock', horse),
    attack('shock', foot, horse),
    attack('shock', foot),
    attack('breakthrough', horse),
    attack('counterShock', horse),
    ...[true, true, true, false].map((formed) => ({ type: 'square', formed })),
    ...[true, true, true, true, undefined].map((forced) => ({ type: 'moved', forced })),
    ...['noRecoil', 'noRun', 'abandoned'].map((cause) => ({ type: 'eliminated', cause })),
  ] as GameEvent[];
  expect(countIncidents(STANDARD, events)).toEqual({
    charges: 1,
    cavalryShocks: 2,
    squares: 3,
    forcedMarches: 4,
    noRecoil: 1,
  });
});
