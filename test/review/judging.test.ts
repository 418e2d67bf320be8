import { describe, expect, test } from 'vitest';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import { formsOf, type NamedAction } from '../../src/record/index.ts';
import { suspectsOf } from '../../src/review/first-look.ts';
import { mistakeOf } from '../../src/review/mistake.ts';
import type { PlayedEntry } from '../../src/review/replay-entries.ts';
import { costOf } from '../../src/review/second-look.ts';
import { describeDecision, describeReason } from '../../src/review/wording.ts';
import { apply, copyGame, deciders, Random } from '../../src/rules/index.ts';
import { createText } from '../../src/text/index.ts';
import {
  BIJLEVELD,
  CAMERON,
  CORNWALL,
  CUIRASSIERS,
  GUARDS,
  JAGERS,
  LIGNE,
  LIGNE_2,
  MILICE,
  TACON,
} from '../support/cast.ts';
import { activation, type Drill } from '../support/drill.ts';

const text = createText('en');
const PASS = { type: 'pass' } as const;
const move = (unit: string, to: string, facing: string) =>
  ({ type: 'move', units: [unit], to, facing }) as NamedAction;

/** The mistakes among these actions, the costliest first. Each goes by its place in the list. */
function judge(d: Drill, ...actions: NamedAction[]) {
  const { battle } = d.game;
  let before = copyGame(d.game, Random.from('dice'));
  const steps = actions.map((named, entry): PlayedEntry => {
    const [after, [side], action] = [copyGame(before), deciders(before), formsOf(battle).action.read(named)];
    expect(apply(after, side, action)).toBeNull();
    const step = { entry, side, action, follows: false, events: [], before, after };
    before = after;
    return step;
  });
  const evaluation = new Evaluation(d.game, networksOf());
  return suspectsOf(evaluation, steps)
    .map((suspect) => mistakeOf(evaluation, suspect, costOf(evaluation, suspect, 0.25)))
    .sort((a, b) => b.cost - a.cost)
    .map((mistake) => ({
      entry: mistake.entry,
      cost: mistake.cost,
      kind: mistake.reason.kind,
      why: describeReason(text, battle, mistake.reason),
      better: describeDecision(text, battle, mistake, mistake.better),
    }));
}

describe('which move of a step is blamed', () => {
  const crossroads = () =>
    activation('kempt', {
      turn: 8,
      realMap: true,
      counters: { [CAMERON]: '0912 S', [CORNWALL]: '0712 S', [LIGNE]: '1212 N' },
    });

  test('the one that left the objective, and not another that might have filled it', () => {
    const mistakes = judge(crossroads(), move(CORNWALL, '0711', 'S'), move(CAMERON, '0612', 'S'), PASS);
    expect(mistakes[0]).toMatchObject({
      entry: 1,
      why: 'The objective at 0912 is left empty, and 92e ligne can walk in.',
    });
    expect(mistakes.filter(({ kind }) => kind === 'objectiveOpen')).toHaveLength(1);
  });

  test('none, if a later move of the step fills it', () => {
    const [left] = judge(crossroads(), move(CAMERON, '0812', 'S'), PASS);
    const relieved = judge(crossroads(), move(CAMERON, '0812', 'S'), move(CORNWALL, '0912', 'S'), PASS);
    expect(left.kind).toBe('objectiveOpen');
    expect(relieved.filter(({ kind, cost }) => kind.startsWith('objective') || cost > left.cost / 2)).toEqual(
      [],
    );
  });

  test('the pass, if the fault is a move not made', () => {
    const d = activation('foy', {
      turn: 9,
      realMap: true,
      counters: { [LIGNE]: '1112 N', [MILICE]: '0203 S' },
    });
    expect(judge(d, PASS)).toMatchObject([
      { entry: 0, why: 'The objective at 0912 was there for the taking.' },
    ]);
  });
});

describe('the reason', () => {
  test('names the cavalry that can reach guns left alone', () => {
    const d = activation('bijlandt', {
      counters: { [BIJLEVELD]: '0912 S', [JAGERS]: '0912 S', [CUIRASSIERS]: '1712 N' },
    }).skip('fire');
    const [first] = judge(d, move(BIJLEVELD, '1412', 'S'), PASS);
    expect(first.entry).toBe(0);
    expect(first.why).toMatch(/^The guns at 1412 are left alone, within reach of 8e cuirassiers\..* 100%/);
  });

  test('gives the printed odds of a hopeless attack', () => {
    const d = activation('bijlandt', {
      counters: { [JAGERS]: '1212 S', [LIGNE]: '1312 N', [LIGNE_2]: '1312 N' },
    }).skip('move');
    expect(judge(d, { type: 'shock', units: [JAGERS], target: '1312' })).toMatchObject([
      { why: 'An attack at bad odds: its chance of carrying 1312 is 20%.', better: 'Do not attack.' },
    ]);
  });

  test('tells of an attack that was there to be made', () => {
    const d = activation('maitland', {
      turn: 9,
      counters: { [GUARDS]: '1212 S', [TACON]: '1312 S' },
    }).skip('move');
    expect(judge(d, PASS)).toMatchObject([{ kind: 'attackMissed', better: 'Attack 1312 with 2/1 Guards.' }]);
  });
});
