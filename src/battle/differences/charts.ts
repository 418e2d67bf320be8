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
import type { Charts } from '../schema/charts.ts';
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

/** The standard battle, with `other`'s own value for the one setting of the charts that is not the series'. */
export function withSeriesCharts(standard: BattleData, other: BattleData): BattleData {
  const { mixedNationalities } = other.charts.stacking;
  const stacking = { ...standard.charts.stacking, mixedNationalities };
  return { ...standard, charts: { ...standard.charts, stacking } };
}

/** The charts that are lists, by path. Each gives what a row is read at, and its modifier. */
const LISTS: Record<string, ((charts: Charts) => [row: string, modifier: number][]) | undefined> = {
  'charts.shock.ratios': ({ shock }) =>
    shock.ratios.map((row) => [`${row.attack}:${row.defence}`, row.modifier]),
  'charts.fire.ranges': ({ fire }) => fire.ranges.map((row) => [String(row.from), row.modifier]),
};

/**
 * Splits a changed list into one difference for each row. The path of a row that is still there ends with its index.
 */
function byRow(whole: Difference, from: Charts, to: Charts): Difference[] {
  const rowsOf = LISTS[whole.path.join('.')];
  if (!rowsOf) return [whole];
  const { part, path, where } = whole;
  const [before, after] = [new Map(rowsOf(from)), new Map(rowsOf(to))];
  const rows = [...new Set([...after.keys(), ...before.keys()])].flatMap((row) => {
    const index = rowsOf(to).findIndex(([each]) => each === row);
    const site = { part, where, path: index < 0 ? path : [...path, String(index)] };
    return compare(site, before.get(row), after.get(row)).map((difference) => ({ ...difference, row }));
  });
  return rows.length > 0 ? rows : [{ part, path, where, change: 'reordered' }];
}

/** The options of the first edition as one difference, then each figure against the edition that it comes from. */
export function compareCharts(standard: BattleData, other: BattleData): Difference[] {
  const options = firstEditionOptions(other).filter((name) => editionOf(standard, name) !== 'first');
  const { charts } = withEdition(standard, 'first', options);
  // A value that both leave out defaults to another setting, whose difference is already listed.
  const isWritten = ({ path }: Difference): boolean =>
    [charts, other.charts].some((each) => valueAt(each, path.slice(1)) !== undefined);
  const figures = compare(
    { part: 'charts', path: ['charts'], where: [] },
    resolvedCharts(charts),
    resolvedCharts(other.charts),
  )
    .filter(isWritten)
    .flatMap((difference) => byRow(difference, charts, other.charts));
  if (options.length === 0) return figures;
  return [{ part: 'charts', change: 'edition', path: ['charts', 'rules'], where: [], options }, ...figures];
}
