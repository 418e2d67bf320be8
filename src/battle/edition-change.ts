import isEqual from 'fast-deep-equal';
import {
  RULE_NAMES,
  RULE_OPTIONS,
  withSettings,
  type Edition,
  type RuleName,
  type Setting,
} from './editions.ts';
import { childOf, valueAt } from './faults.ts';
import { withRevisedCohesion } from './revisions.ts';
import { rulesOf } from './rules.ts';
import type { BattleData } from './schema/battle.ts';

/** Settings that depend on each other: if the owner changed one, a change of edition keeps both. */
const TIED = [
  // Until the second edition, an owner's road rate was his commanders' too.
  ['roads.road', 'movement.commanderRoad'],
  // The worst modifier is for whatever lies below the last row.
  ['shock.ratios', 'shock.worstRatio'],
];

/** The value that the rules read at a dotted path of the charts, even where the data leaves it out. */
export function settingOf({ charts }: BattleData, path: string): unknown {
  const keys = path.split('.');
  return valueAt(charts, keys) ?? childOf(rulesOf(charts), keys.at(-1)!);
}

/** The settings of an option to which the battle gives neither edition's value. A list is one value. */
export function ownSettingsOf(data: BattleData, name: RuleName): Setting[] {
  const { settings } = RULE_OPTIONS[name];
  return settings.filter((setting) => {
    const paths = TIED.find((pair) => pair.includes(setting.path)) ?? [setting.path];
    const together = settings.filter(({ path }) => paths.includes(path));
    const isAs = (edition: Edition): boolean => {
      const other = withSettings(data, together, (each) => each[edition]);
      return paths.every((path) => isEqual(settingOf(data, path), settingOf(other, path)));
    };
    return !isAs('first') && !isAs('second');
  });
}

/** Adds the standings of the standard battle's charts, which an older copy may lack. */
export function withChartStandings(standard: BattleData, data: BattleData): BattleData {
  const claims = Object.entries(standard.standings).filter(([pattern]) => pattern.startsWith('charts.'));
  return { ...data, standings: { ...Object.fromEntries(claims), ...data.standings } };
}

function bandsRise({ charts }: BattleData): boolean {
  const { repulse, success, breakthrough } = charts.shock.bands;
  return repulse < success && success < breakthrough;
}

interface Merged {
  readonly data: BattleData;
  /** The settings that stayed as the owner had them. */
  readonly kept: readonly Setting[];
}

/**
 * The battle under an edition, keeping each value that its owner has changed. The second edition also revises some
 * cohesion ratings.
 */
export function mergeEdition(standard: BattleData, data: BattleData, edition: Edition): Merged {
  const rated = edition === 'second' ? withRevisedCohesion(standard, data) : data;
  const all = RULE_NAMES.flatMap((name) => RULE_OPTIONS[name].settings);
  const keeping = (own: readonly Setting[]): Merged => {
    const taken = all.filter((setting) => !own.includes(setting));
    return {
      data: withChartStandings(
        standard,
        withSettings(rated, taken, (setting) => setting[edition]),
      ),
      kept: all.filter((setting) => own.includes(setting)),
    };
  };
  const own = RULE_NAMES.flatMap((name) => ownSettingsOf(data, name));
  const merged = keeping(own);
  // The owner's shock band and the edition's other band may be out of order. Both then stay as they were.
  return bandsRise(merged.data) ? merged : keeping([...own, ...RULE_OPTIONS.bands.settings]);
}

/** Whether a battle has none of the rules that the second edition adds, like every battle of release 0.1. */
export function isFirstEdition({ charts }: BattleData): boolean {
  return !Object.values(charts.rules ?? {}).includes(true);
}
