import isEqual from 'fast-deep-equal';
import {
  editionOf,
  RULE_NAMES,
  RULE_OPTIONS,
  withEdition,
  type Edition,
  type RuleName,
} from '../editions.ts';
import { valueAt } from '../faults.ts';
import { resolvedCharts } from '../rules.ts';
import type { BattleData } from '../schema/battle.ts';
import { compare, type Difference } from './compare.ts';

/** The options that a battle has from the first edition, with or without figures of its own. */
function firstEditionOptions(data: BattleData): RuleName[] {
  const editions = RULE_NAMES.map((name) => editionOf(data, name));
  const count = (edition: Edition): number => editions.filter((each) => each === edition).length;
  const isMostlyFirst = count('first') > count('second');
  return RULE_NAMES.filter((name, i) => {
    if (editions[i] !== 'own') return editions[i] === 'first';
    const likeness = (edition: Edition): number =>
      RULE_OPTIONS[name].settings.filter((setting) =>
        isEqual(valueAt(data.charts, setting.path.split('.')), setting[edition]),
      ).length;
    return likeness('first') === likeness('second') ? isMostlyFirst : likeness('first') > likeness('second');
  });
}

/** The options of the first edition as one difference, then each figure against the edition that it comes from. */
export function compareCharts(standard: BattleData, other: BattleData): Difference[] {
  const options = firstEditionOptions(other).filter((name) => editionOf(standard, name) !== 'first');
  const { charts } = withEdition(standard, 'first', options);
  // A value that both leave out only follows another, whose difference is listed.
  const isWritten = ({ path }: Difference): boolean =>
    [charts, other.charts].some((each) => valueAt(each, path.slice(1)) !== undefined);
  const figures = compare(
    { part: 'charts', path: ['charts'], where: [] },
    resolvedCharts(charts),
    resolvedCharts(other.charts),
  ).filter(isWritten);
  if (options.length === 0) return figures;
  return [{ part: 'charts', change: 'edition', path: ['charts', 'rules'], where: [], options }, ...figures];
}
