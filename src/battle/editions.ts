import isEqual from 'fast-deep-equal';
import { withValue } from './files/table.ts';
import { rulesOf } from './rules.ts';
import type { BattleData } from './schema/battle.ts';

export type Edition = 'first' | 'second';

/** A value of the charts that differs between the editions. `first` is undefined if that edition lacks it. */
export interface Setting extends Readonly<Record<Edition, unknown>> {
  /** Dotted, within the charts. */
  readonly path: string;
}

interface RuleOption {
  /** Its number in the rulebook. */
  readonly rule: string;
  readonly settings: readonly Setting[];
}

function differs(path: string, first: unknown, second: unknown): Setting {
  return { path, first, second };
}

function added(rule: string, name: string, ...figures: Setting[]): RuleOption {
  return { rule, settings: [differs(`rules.${name}`, undefined, true), ...figures] };
}

const RATIOS = [
  [4, 1, 4],
  [3, 1, 3],
  [2, 1, 2],
  [3, 2, 1],
  [1, 1, 0],
  [2, 3, -1],
  [1, 2, -2],
  [1, 3, -3],
].map(([attack, defence, modifier]) => ({ attack, defence, modifier }));
const LONG_RANGE = { from: 5, modifier: -2 };

/**
 * All that the second edition of the series rules changes, in the rulebook's order. An option that neither edition has
 * does not belong here: "Take the second edition" would switch it on.
 */
export const RULE_OPTIONS = {
  roads: {
    rule: '0.2',
    settings: [differs('roads.road', 0.5, 1), differs('movement.commanderRoad', undefined, 0.5)],
  },
  groups: { rule: '2.3', settings: [differs('command.groupDistance', 3, 2)] },
  forcedMarch: added(
    '4.1.3',
    'forcedMarch',
    differs('movement.forcedMarchRate', undefined, 2),
    differs('movement.forcedMarchDistance', undefined, 3),
  ),
  sixHexZones: added('6', 'sixHexZones'),
  goodOrderZones: added('6', 'goodOrderZones'),
  range: {
    rule: '7.2',
    settings: [differs('fire.ranges', [{ from: 3, modifier: -1 }, LONG_RANGE], [LONG_RANGE])],
  },
  goodOrderAttacks: added('8.1', 'goodOrderAttacks'),
  cavalryMustCharge: added('8.1', 'cavalryMustCharge'),
  dutyToAttack: added('8.1', 'dutyToAttack'),
  openFlank: { rule: '8.3', settings: [differs('shock.openFlank', undefined, 1)] },
  worstOdds: {
    rule: '8.3',
    settings: [
      differs('shock.ratios', RATIOS.slice(0, -1), RATIOS),
      differs('shock.worstRatio', -3, -4),
      differs('shock.cavalryOnSquare', -3, -2),
    ],
  },
  bands: {
    rule: '8.3',
    settings: [differs('shock.bands.success', 4, 5), differs('shock.bands.breakthrough', 13, 10)],
  },
  recoilThroughZones: added('10.3', 'recoilThroughZones'),
  recoilKeepsGuns: added('10.3', 'recoilKeepsGuns'),
  runThroughZones: added('10.4', 'runThroughZones'),
  rallyOccupies: added('12', 'rallyOccupies'),
} satisfies Record<string, RuleOption>;

export type RuleName = keyof typeof RULE_OPTIONS;
export const RULE_NAMES = Object.keys(RULE_OPTIONS) as RuleName[];

/** A copy of the data with other values for these settings. */
export function withSettings(
  data: BattleData,
  settings: readonly Setting[],
  valueOf: (setting: Setting) => unknown,
): BattleData {
  let changed = data;
  for (const setting of settings)
    changed = withValue(changed, ['charts', ...setting.path.split('.')], structuredClone(valueOf(setting)));
  const hasSwitches = Object.keys(changed.charts.rules ?? {}).length > 0;
  return hasSwitches ? changed : withValue(changed, ['charts', 'rules'], undefined);
}

/** A copy of the data with these options as an edition has them, whatever they were. */
export function withEdition(
  data: BattleData,
  edition: Edition,
  names: readonly RuleName[] = RULE_NAMES,
): BattleData {
  const settings = names.flatMap((name) => RULE_OPTIONS[name].settings);
  return withSettings(data, settings, (setting) => setting[edition]);
}

/** The charts with their defaults filled in, so that an omitted value compares equal to its default. */
function effectOf({ charts }: BattleData): unknown {
  const { roads, command, fire, shock } = charts;
  const rules = rulesOf(charts);
  const unused = rules.forcedMarch ? {} : { forcedMarchRate: 0, forcedMarchDistance: 0 };
  return [{ ...rules, ...unused }, roads, command, fire, { ...shock, openFlank: rules.openFlank }];
}

/** The edition whose value a battle gives an option; `own` if it is neither's. */
export function editionOf(data: BattleData, name: RuleName): Edition | 'own' {
  const plays = (edition: Edition): boolean =>
    isEqual(effectOf(data), effectOf(withEdition(data, edition, [name])));
  return plays('second') ? 'second' : plays('first') ? 'first' : 'own';
}
