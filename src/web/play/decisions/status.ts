import type { Unit } from '../../../battle/index.ts';
import { chanceToPass, hexesOf, initiativeTest, testOptions, UNORDERED } from '../../../rules/index.ts';
import { percent } from './odds.ts';
import {
  act,
  unitNamesOf,
  refused,
  select,
  unitAt,
  type Choice,
  type DecisionContext,
  type Offer,
} from './offer.ts';
import { withSecretStatusesAs } from './what-if.ts';

function testChoice(context: DecisionContext, units: readonly Unit[], key: 'test' | 'secretTest'): Choice {
  const { view, text } = context;
  const [unit] = units;
  const chance = percent(text, chanceToPass(initiativeTest(view, unit)));
  return {
    id: `test-${view.battle.units[unit].id}`,
    label: text.t(`app.status.${key}`, { units: unitNamesOf(context, units), chance }),
    response: act({ type: 'test', unit }),
    hexes: hexesOf(view, units),
  };
}

/** The units that could take an initiative test outside a status step, counting every secret status as unordered. */
export function mayTest({ shown }: DecisionContext): Unit[] {
  return testOptions(withSecretStatusesAs(shown, UNORDERED)).flat();
}

/** A test button for each of these units. An ordered unit gets one too, or its absence would reveal the order. */
export function openTests(context: DecisionContext, units: readonly Unit[]): Choice[] {
  return mayTest(context)
    .filter((unit) => units.includes(unit))
    .map((unit) => testChoice(context, [unit], 'secretTest'));
}

export function status(context: DecisionContext): Offer {
  const { view, selection, text } = context;
  const groups = testOptions(view);
  const chosen = groups.find((group) => group.includes(selection.units[0]));
  return {
    hint: text.t('app.status.hint'),
    ready: groups.flat(),
    selected: chosen,
    choices: (chosen ? [chosen] : groups).map((group) => testChoice(context, group, 'test')),
    pass: text.t('app.status.pass'),
    pick: (hex, hit) => {
      const unit = unitAt(context, groups.flat(), hex, hit) ?? hit;
      if (unit === null || chosen?.includes(unit)) return select({});
      return refused(context, { type: 'test', unit }) ?? select({ units: [unit] });
    },
  };
}
