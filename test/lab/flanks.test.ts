import { expect, test } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { guardedAgainst } from '../../src/lab/flanks.ts';
import { CORNWALL, JAGERS, LIGNE, NASSAU, STEVENART } from '../support/cast.ts';
import { Drill } from '../support/drill.ts';
import { arrange, battleFor, type Field } from '../support/field.ts';

test.each<[string, Field['counters'], Field['map'], boolean]>([
  ['troops on both sides', { [CORNWALL]: '1213 S' }, {}, true],
  ['troops and a pond', {}, { terrain: { pond: ['1213'] } }, true],
  ['an open flank', { [CORNWALL]: '1214 S' }, {}, false],
  ['guns alone on a flank', { [STEVENART]: '1213 S' }, {}, false],
  ['routed friends on a flank', { [CORNWALL]: '1213 routed' }, {}, false],
  ['a facing along the line', { [CORNWALL]: '1213 S', [JAGERS]: '1212 SE' }, {}, false],
  ['a farm, which has no flanks', { [CORNWALL]: '1213 S' }, { terrain: { farm: ['1212'] } }, false],
])('a unit’s flanks, with %s', (_, others, map, guarded) => {
  const field = { counters: { [LIGNE]: '1612 N', [JAGERS]: '1212 S', [NASSAU]: '1211 S', ...others }, map };
  const d = new Drill(battleFor(field), 'QB1');
  arrange(d.game, field);
  expect(d.unitIds(guardedAgainst(d.game, FRENCH))).toEqual(guarded ? [JAGERS] : []);
});
