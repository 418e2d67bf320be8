import { expect, test } from 'vitest';
import { handoverAt } from '../../src/ai/subordinates/handover.ts';
import { missionGiven } from '../../src/ai/subordinates/reports.ts';
import type { Action } from '../../src/rules/index.ts';
import { readDelegations, writeDelegations } from '../../src/table/delegations.ts';
import { approvalOf, isApproved, isInForce } from '../../src/web/play/subordinates/approval.ts';
import { CAMERON, fight, LANCERS, LIGNE, LIGNE_2, march, MILICE, play, TACON } from '../support/cast.ts';
import { STANDARD } from '../support/field.ts';

const proposing = (gesture: Action, rolls: Action[] = []) => ({ gesture: [gesture], moves: [], rolls });
const PASS: Action = { type: 'pass' };

test('delegations are stored by name, and come back the same', () => {
  const d = march({ [LIGNE]: '1412 N', [CAMERON]: '1212 S' });
  const { battle } = d.game;
  const delegations = new Map([
    [
      d.marker('foy'),
      { alone: false, mission: missionGiven(d.game, d.marker('foy'), 'attack', d.hex('1212')) },
    ],
    [d.marker('kempt'), { alone: true, mission: null }],
  ]);
  const stored = JSON.parse(JSON.stringify(writeDelegations(battle, delegations)));
  expect(stored).toEqual({
    foy: { alone: false, mission: { kind: 'attack', hex: '1212', met: ['kempt'], losses: 0 } },
    kempt: { alone: true, mission: null },
  });
  expect(readDelegations(battle, stored)).toEqual(delegations);
  expect(writeDelegations(battle, new Map())).toBeUndefined();
});

test('a damaged entry gives its formation back, and spares the others', () => {
  const mission = { kind: 'hold', hex: '0912', met: ['nobody'], losses: 0 };
  const read = readDelegations(STANDARD, {
    foy: { alone: true, mission: { ...mission, hex: '9999' } },
    bachelu: { alone: true, mission: { ...mission, kind: 'dance' } },
    pire: 7,
    nobody: { alone: true, mission: null },
    kempt: { alone: false, mission },
  });
  expect([...read.keys()].map((formation) => STANDARD.formations[formation].id)).toEqual(['kempt']);
  for (const stored of [undefined, null, 'text', []]) expect(readDelegations(STANDARD, stored).size).toBe(0);
});

test('approval of a shot covers no other shot, and no move', () => {
  const d = play({ [TACON]: '1512 N', [LIGNE]: '1513 N', [CAMERON]: '1212 S', [MILICE]: '1213 S' });
  const shot = (target: string): Action => ({ type: 'fire', unit: d.unit(TACON), target: d.hex(target) });
  const approval = approvalOf(d.game, proposing(shot('1212'), [shot('1212')]));
  expect(
    [shot('1212'), shot('1213'), PASS].map((each) => isApproved(approval, d.game, proposing(each))),
  ).toEqual([true, false, true]);
  expect(isInForce(approval, d.game)).toBe(true);
  expect(isInForce(approval, d.pass().game)).toBe(false);
});

test('approval of an attack covers its target, whoever joins, and no other', () => {
  const d = fight({ [LIGNE]: '1312 N', [LIGNE_2]: '1313 N', [CAMERON]: '1212 S', [MILICE]: '1213 S' });
  const shock = (unit: string, target: string): Action => ({
    type: 'shock',
    units: [d.unit(unit)],
    target: d.hex(target),
  });
  const approval = approvalOf(d.game, proposing(shock(LIGNE, '1212'), [shock(LIGNE, '1212')]));
  expect(isApproved(approval, d.game, proposing(shock(LIGNE_2, '1212')))).toBe(true);
  expect(isApproved(approval, d.game, proposing(shock(LIGNE_2, '1213')))).toBe(false);
});

test('one player’s approval of an attack does not answer for the other', () => {
  const d = march({ [LANCERS]: '1512 N', [CAMERON]: '1212 S' })
    .charge(LANCERS, '1212', '1312', 'N')
    .skip('move');
  const shock: Action = { type: 'shock', units: [d.unit(LANCERS)], target: d.hex('1212') };
  const approval = approvalOf(d.game, proposing(shock, [shock]));
  expect(isInForce(approval, d.game)).toBe(true);
  expect(d.shock(LANCERS, '1212').prompt).toBe('allied square');
  expect(isInForce(approval, d.game)).toBe(false);
});

test('a formation left alone hands back when it has news, but only before it has acted', () => {
  const quiet = march({ [LIGNE]: '1812 N', [LIGNE_2]: '1813 N', [CAMERON]: '0202' });
  const foy = quiet.marker('foy');
  const given = new Map([
    [foy, { alone: true, mission: missionGiven(quiet.game, foy, 'hold', quiet.hex('1812')) }],
  ]);
  expect(handoverAt(quiet.game, given)).toMatchObject({ isAlone: true, reports: [] });

  const met = march({ [LIGNE]: '1812 N', [LIGNE_2]: '1813 N', [CAMERON]: '1612 S' });
  const duty = handoverAt(met.game, given)!;
  expect(duty).toMatchObject({ isAlone: false, reports: [{ report: { kind: 'enemy' } }] });
  expect(handoverAt(met.game, duty.delegations)!.isAlone).toBe(true);
  expect(handoverAt(met.move(LIGNE, '1912', 'N').game, given)!.isAlone).toBe(true);
});
