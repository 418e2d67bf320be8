import type { Unit } from '../../battle/index.ts';
import { chanceToPass, hexesOf, initiativeTest, testOptions, UNORDERED } from '../../rules/index.ts';
import { supposing } from './foresight.ts';
import { percent } from './odds.ts';
import { act, namesOf, refused, select, unitAt, type Choice, type Desk, type Offer } from './offer.ts';

function testChoice(desk: Desk, units: readonly Unit[], key: 'test' | 'secretTest'): Choice {
  const { view, text } = desk;
  const [unit] = units;
  const chance = percent(text, chanceToPass(initiativeTest(view, unit)));
  return {
    id: `test-${view.battle.units[unit].id}`,
    label: text.t(`app.status.${key}`, { units: namesOf(desk, units), chance }),
    response: act({ type: 'test', unit }),
    hexes: hexesOf(view, units),
  };
}

/** The units that may test outside a status step, for all that the enemy knows of their orders. */
export function mayTest({ shown }: Desk): Unit[] {
  return testOptions(supposing(shown, UNORDERED)).flat();
}

/** A test for each of these units. An ordered one is offered it too, or the button would tell its status. */
export function openTests(desk: Desk, units: readonly Unit[]): Choice[] {
  return mayTest(desk)
    .filter((unit) => units.includes(unit))
    .map((unit) => testChoice(desk, [unit], 'secretTest'));
}

export function status(desk: Desk): Offer {
  const { view, selection, text } = desk;
  const groups = testOptions(view);
  const chosen = groups.find((group) => group.includes(selection.units[0]));
  return {
    hint: text.t('app.status.hint'),
    ready: groups.flat(),
    selected: chosen,
    choices: (chosen ? [chosen] : groups).map((group) => testChoice(desk, group, 'test')),
    pass: text.t('app.status.pass'),
    pick: (hex, hit) => {
      const unit = unitAt(desk, groups.flat(), hex, hit) ?? hit;
      if (unit === null || chosen?.includes(unit)) return select({});
      return refused(desk, { type: 'test', unit }) ?? select({ units: [unit] });
    },
  };
}
