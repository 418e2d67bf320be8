import type { Wording } from './schema/values.ts';
import type { NamedArmies } from './sides.ts';

/**
 * An `unreadable` battle cannot be loaded. One that `spoils` a game loads, so that a save which holds it still
 * opens, but no new game should start from it. A `warning` is legal, yet often a slip.
 */
export type Severity = 'unreadable' | 'spoils' | 'warning';

// prettier-ignore
export const FAULT_CODES = [
  // Files
  'tooLarge', 'missingFile', 'twoSources', 'notABattle', 'newerVersion', 'workbook', 'binary', 'notJson',
  'noHeader', 'missingColumn', 'unknownColumn', 'columnTwice', 'extraCells', 'openQuote', 'missingRow',
  'unknownRow', 'unusedCell', 'tooManyRows', 'ambiguousNumber', 'onlyPart', 'unknownTable',
  'unusedTable', 'unusedFile', 'mixedEncoding', 'otherEncoding', 'unreadColumn', 'bracketedNumber',
  'splitNumber', 'labelRow', 'totalRow', 'dateForName', 'rowAboveHeader', 'rowRemarked', 'rowBeside',
  'rowInCell', 'misnamedFile', 'isSave', 'isEverything',
  // Workbooks
  'workbookTooLarge', 'farCell', 'lockedWorkbook', 'brokenWorkbook', 'noTable', 'unusedSheet', 'hiddenSheet',
  'twoSheets', 'errorCell', 'uncomputedCell', 'dateCell', 'numberForName', 'noSuchScenario', 'archiveTooLarge',
  'missingSheet',
  // Values
  'missing', 'unknownField', 'notNumber', 'notCost', 'notWhole', 'notHalf', 'tooSmall', 'notAbove', 'tooBig',
  'notBoolean', 'notText', 'notList', 'notObject', 'notOneOf', 'badId', 'badHex', 'badLevel', 'badColour', 'tooLong',
  'tooFew', 'tooMany',
  // Coherence
  'twice', 'unknownCounter', 'unknownUnit', 'unknownFormation', 'unknownDivision', 'unknownMarker',
  'unknownNationality', 'notInDivision', 'offMap', 'brokenRoad', 'notHexside', 'needsRange', 'needsEngagement',
  'oneCommander', 'sameEdge', 'mixedDivision', 'outOfOrder', 'noCharge', 'endsEarly', 'notOnEdge',
  'columnOffMap', 'bothSides', 'kindNeeds', 'salvoUnits', 'oneDispatch',
  // Play
  'hexsideTwice', 'noRatios', 'ratioGap', 'strongerDisordered', 'impassableSetUp', 'impassableEntry',
  'costlyEntry', 'walledIn', 'overstacked', 'commanderAmongEnemies', 'neverEnters', 'leftOut', 'arrivesLate',
  'noMarkers', 'unusedFormation', 'emptySide', 'badEntryOrder', 'unreachable',
  'noRanges', 'unusedRange', 'unusedEngagement', 'nearNationality', 'beforeMarkers', 'idleTurns',
  'cannotShock', 'nothingAllowed', 'nobodyActs', 'idleFormation', 'noProfile', 'ofOtherKind', 'unusedInSalvo',
  'onlyForSalvo', 'unknownScenario',
  'more',
] as const;
export type FaultCode = (typeof FAULT_CODES)[number];

/** A path into a battle's data, with the items of a list by index. */
export type Path = readonly (string | number)[];

/** A field of the format, or something that the battle's author named. */
export type PathName = string | { readonly name: Wording };

// prettier-ignore
export type Item =
  | 'rank' | 'counter' | 'commander' | 'formation' | 'division' | 'marker' | 'road' | 'stream' | 'place' | 'ratio'
  | 'range' | 'scenario' | 'setUp' | 'arrival' | 'arrivalOf' | 'arrivalOn' | 'entryOrder' | 'markers' | 'reserve'
  | 'price' | 'orderLimit' | 'ban' | 'objective' | 'briefing' | 'advice' | 'dispatch';

/**
 * One step of the path to a fault. An item of a list comes with the values that identify it, such as an arrival's
 * turn.
 */
export type FaultStep =
  PathName | { readonly item: Item; readonly values: Readonly<Record<string, Wording | number>> };

export interface Fault {
  readonly code: FaultCode;
  readonly severity: Severity;
  readonly values: Readonly<Record<string, string | number>>;
  readonly path: Path;
  /** The path, to be worded. */
  readonly where: readonly FaultStep[];
  /** For those of `values` that are ids: the counter or the formation as a sentence names it. */
  readonly labels?: Readonly<Record<string, string>>;
  /** If the battle names its armies. */
  readonly armies?: NamedArmies;
  /** What may have been meant. */
  readonly suggestion?: string;
  readonly hexes?: readonly string[];
  readonly file?: string;
  /** The name on a workbook's tab. */
  readonly sheet?: string;
  /** From 1: a spreadsheet's row, or a line of JSON. */
  readonly row?: number;
  /** A table's heading, or a place in a line of JSON. */
  readonly column?: string | number;
  /** The same column as a workbook shows it, such as `E`. */
  readonly letters?: string;
  /** Of something that appears twice: its other place. */
  readonly also?: FaultLocation;
}

export type FaultLocation = Pick<Fault, 'path' | 'where' | 'file' | 'sheet' | 'row' | 'column' | 'letters'>;

/** Past this many, faults are only counted: they usually share one cause, and wording them all would be slow. */
export const MOST_FAULTS = 500;
/** Counted apart, so that they never crowd out a fault. */
export const MOST_WARNINGS = 100;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function childOf(parent: unknown, key: string | number): unknown {
  const has = typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key);
  return has ? (parent as Record<string, unknown>)[key] : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(childOf, root);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((key, i) => key === path[i]);
}

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  const text =
    typeof value === 'string'
      ? value
      : Array.isArray(value)
        ? '[…]'
        : isRecord(value)
          ? '{…}'
          : String(value);
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export function faultOf(code: FaultCode, values: Fault['values'] = {}, more: Partial<Fault> = {}): Fault {
  return { code, severity: 'unreadable', values, path: [], where: [], ...more };
}

export function isBlocking({ severity }: Fault): boolean {
  return severity !== 'warning';
}

export class BattleError extends Error {
  override readonly name = 'BattleError';
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const line = ({ path, code, values }: Fault): string =>
      `${path.join('.') || 'battle'}: ${code} ${JSON.stringify(values)}`;
    super(faults.map(line).join('\n'));
    this.faults = faults;
  }
}
