import { expect, test } from 'vitest';
import {
  BIJLEVELD,
  charged,
  CUIRASSIERS,
  DRAGOONS,
  fight,
  giveWay,
  JAGERS,
  LIGNE,
  LINCOLN,
  march,
  MILICE,
  NARROW,
  play,
  tests,
  where,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const taken = (d: Drill) => d.events('control').map(({ hex, side }) => `${side} ${hex}`);

test('8.2 ruling: a commander stays when cavalry evades, and is driven off by the advance', () => {
  const d = fight({ [LIGNE]: '1312 N', [DRAGOONS]: '1212 S', wellington: '1212' }).shock(LIGNE, '1212');
  d.act({ type: 'evade', to: '1012', facing: 'S' });
  expect(d.post('allied')).toBe('1212');
  expect(d.advance(LIGNE, '1212', 'N').post('allied')).toBe('1012');
});

test('8.2 ruling: a counter-charge still counts, and still tests, when every charger drops out', () => {
  const mate = 'lheritier-11e-cuirassiers';
  const d = charged({ [mate]: '1313 N', [DRAGOONS]: '1212 S', [BIJLEVELD]: '1212 S' });
  d.shock([CUIRASSIERS, mate], '1212').dice(0).act({ type: 'counterCharge' });
  // The shot's test disorders the 8e; the 11e alone then rolls, recoils and tests.
  d.dice(6, 9, 1, 0, 0).fire(BIJLEVELD, '1312');
  giveWay(d);
  expect(d.modifiers('shock')).toEqual({ ratio: -1, cohesion: 2, counterCharge: -1 });
  expect(tests(d).filter((line) => line.startsWith('afterCharge'))).toEqual([`afterCharge ${DRAGOONS} 0/4`]);
});

test('4.3 ruling: a square formed against a charge does not occupy an objective', () => {
  const d = activation('van-merlen', { counters: { [DRAGOONS]: '0612 S', [LIGNE]: '0912 N' } });
  d.charge(DRAGOONS, '0912', '0812', 'S').pass().shock(DRAGOONS, '0912');
  d.dice(0, 5).act({ type: 'square', hex: '0912' });
  expect([d.at(LIGNE), taken(d)]).toEqual(['0912 N square', []]);
});

test('9.3 ruling: a counter-charger tests after its counter-shock, not before', () => {
  const lancers = 'pire-5e-lanciers';
  const guards = { [lancers]: '1512 N', 'van-merlen-6e-hussards': '1212 S', [DRAGOONS]: '1212 S' };
  const d = march(guards, { map: NARROW }).charge(lancers, '1212', '1312', 'N').pass().shock(lancers, '1212');
  d.dice(0, 0).act({ type: 'counterCharge' });
  expect([d.prompt, tests(d).length]).toEqual(['allied counterAdvance', 1]);
  d.advance(DRAGOONS, '1312', 'S').dice(0, 0).pass();
  expect(tests(d).slice(1)).toEqual([
    `afterCharge ${DRAGOONS} 0/4`,
    'afterCharge van-merlen-6e-hussards 0/4',
  ]);
});

test('11.1 ruling: the stack stands when one of two routed units rallies', () => {
  const d = play({ [JAGERS]: '1212 routed', [MILICE]: '1212 routed' }, { dice: [0, 9] });
  expect(where(d, JAGERS, MILICE)).toEqual(['1212 S disordered', '1212 routed']);
});

test('12 ruling: an evasion occupies an objective, and a rally does not', () => {
  const lancers = 'pire-5e-lanciers';
  const evader = fight({ [LINCOLN]: '1212 N', [lancers]: '1112 S' }).shock(LINCOLN, '1112');
  expect(taken(evader.act({ type: 'evade', to: '0912', facing: 'S' }))).toEqual(['french 0912']);
  const rallied = play({ [LIGNE]: '0912 routed' }, { dice: [0] });
  expect([rallied.at(LIGNE), taken(rallied)]).toEqual(['0912 N disordered', []]);
});

test('2.1.2 ruling: a routed enemy counts for the distance of Orange', () => {
  const d = activation('orange', { counters: { [JAGERS]: '1212 S', [LIGNE]: '1412 routed' } });
  expect(d.unitIds(d.game.play.activation!.units)).toEqual([JAGERS]);
});

test('2.1.2 ruling: British guns may fire a salvo, and a routed unit that is named runs', () => {
  const d = activation('tir-de-salve', { counters: { 'pack-art-heise': '1212 S', [LIGNE]: '1312 routed' } });
  d.act({ type: 'salvo', units: [LIGNE] });
  expect([d.at(LIGNE).slice(0, 2), tests(d)]).toEqual(['15', []]);
});
