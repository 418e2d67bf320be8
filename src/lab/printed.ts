import { readBattle, standardBattle, standingOf, type Battle, type Scenario } from '../battle/index.ts';

/** The scenarios that players are measured on: the printed ones, or all those of a battle that has none. */
export function measuredScenarios({ data, scenarios }: Battle): readonly Scenario[] {
  const printed = scenarios.filter(({ id }) => standingOf(data, `scenarios.${id}`) === 'printed');
  return printed.length > 0 ? printed : scenarios;
}

/**
 * The standard battle without its added scenarios and its prose, so that changing those affects no training and no
 * measured figure.
 */
export function printedBattle(): Battle {
  const standard = standardBattle();
  const scenarios = measuredScenarios(standard).map(({ data }) => data);
  return readBattle({ ...standard.data, scenarios, briefings: undefined, dispatches: undefined });
}
