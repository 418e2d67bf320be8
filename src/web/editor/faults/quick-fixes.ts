import { childOf, isRecord, valueAt, type Path } from '../../../battle/faults.ts';
import type { BattleData, Fault } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { describeArmy, type Text } from '../../../text/index.ts';
import { inScenarios, counterStartsOf, withFormations, withCounterStarts } from '../edits/counter-starts.ts';
import { firstAppearancesOf, startingOn, usualMarkers, withMarkers } from '../edits/markers.ts';
import { withoutUnused } from '../edits/profiles.ts';
import { regridded } from '../edits/regrid.ts';
import { unusedId } from '../tables/table-form.ts';

/** A change that ends a fault at one click. */
export interface QuickFix {
  readonly label: string;
  readonly apply: () => BattleData;
}

interface Case {
  readonly text: Text;
  readonly data: BattleData;
  readonly standard: BattleData;
  readonly fault: Fault;
}

/** A copy with another value at a path. With undefined, that item or key is gone. */
function changedAt<T>(root: T, [key, ...rest]: Path, value: unknown): T {
  const child = rest.length > 0 ? changedAt(childOf(root, key), rest, value) : value;
  const kept = child === undefined ? [] : [child];
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, ...kept) as T;
  const entries = Object.entries(isRecord(root) ? root : {});
  return Object.fromEntries(
    entries.flatMap((entry) => (entry[0] === key ? kept.map((each) => [key, each]) : [entry])),
  ) as T;
}

function dropEntry({ text, data, fault }: Case): QuickFix {
  const apply = (): BattleData =>
    inScenarios(changedAt(data, fault.path, undefined), (scenario) => ({
      ...scenario,
      arrivals: scenario.arrivals.filter(({ counters }) => counters.length > 0),
    }));
  return { label: text.t('app.editor.quickFix.dropEntry'), apply };
}

/** Offers to restore the missing item from the standard battle, if that has one of the same id. */
function restore(
  { text, data, standard, fault }: Case,
  list: 'units' | 'commanders' | 'formations' | 'divisions' | 'specialMarkers',
): QuickFix[] {
  const index = standard[list].findIndex(({ id }) => id === fault.values.value);
  if (index < 0) return [];
  const item = standard[list][index];
  const label = text.t('app.editor.quickFix.restore', { name: item.name });
  return [{ label, apply: () => ({ ...data, [list]: (data[list] as object[]).toSpliced(index, 0, item) }) }];
}

function renamed(scenario: ScenarioData, from: string, to: string): ScenarioData {
  const rename = (id: string): string => (id === from ? to : id);
  return {
    ...scenario,
    setup: Object.fromEntries(Object.entries(scenario.setup).map(([id, hex]) => [rename(id), hex])),
    arrivals: scenario.arrivals.map((arrival) => ({ ...arrival, counters: arrival.counters.map(rename) })),
    orderedAtStart: scenario.orderedAtStart.map(rename),
  };
}

/** By scenario, the counters that it places; and those of them all that the battle lacks. */
interface PlacedIds {
  readonly placed: readonly ReadonlyMap<string, unknown>[];
  readonly unknown: ReadonlySet<string>;
}

/** Cached, since hundreds of faults of one battle may need it. */
const placedIdsCache = new WeakMap<BattleData, PlacedIds>();

function placedIdsOf(data: BattleData): PlacedIds {
  if (!placedIdsCache.has(data)) {
    const placed = data.scenarios.map(counterStartsOf);
    const known = new Set([...data.units, ...data.commanders].map(({ id }) => id));
    const unknown = new Set(placed.flatMap((starts) => [...starts.keys()]).filter((id) => !known.has(id)));
    placedIdsCache.set(data, { placed, unknown });
  }
  return placedIdsCache.get(data)!;
}

function forUnknownCounter(at: Case): QuickFix[] {
  const { text, data, standard, fault } = at;
  const [id, meant] = [String(fault.values.value), fault.suggestion];
  const { placed, unknown } = placedIdsOf(data);
  const leaveOut = (ids: Iterable<string>) => (): BattleData =>
    inScenarios(data, (scenario) =>
      withCounterStarts(data, scenario, new Map([...ids].map((each) => [each, null]))),
    );
  const side = standard.commanders.find((commander) => commander.id === id)?.side;

  const fixes = restore(at, 'units');
  if (data.commanders.length < 2 && data.commanders.every((commander) => commander.side !== side))
    fixes.push(...restore(at, 'commanders'));
  if (meant && !placed.some((starts) => starts.has(id) && starts.has(meant)))
    fixes.push({
      label: text.t('app.editor.quickFix.rename', { id: meant }),
      apply: () => inScenarios(data, (scenario) => renamed(scenario, id, meant)),
    });
  fixes.push({ label: text.t('app.editor.quickFix.leaveOut'), apply: leaveOut([id]) });
  if (unknown.size > 1)
    fixes.push({
      label: text.t('app.editor.quickFix.leaveAllOut', { number: unknown.size }),
      apply: leaveOut(unknown),
    });
  return fixes;
}

function forUnknownFormation(at: Case): QuickFix[] {
  const { text, data, fault } = at;
  const apply = (): BattleData =>
    inScenarios(data, (scenario) => withFormations(scenario, (id) => id !== fault.values.value));
  const leaveOut =
    fault.path[0] === 'scenarios' ? [{ label: text.t('app.editor.quickFix.leaveOut'), apply }] : [];
  // A profile that named no formation would take in the whole army.
  const isOneOfSeveral =
    fault.path[0] === 'specialMarkers' && data.specialMarkers[Number(fault.path[1])].formations!.length > 1;
  return [...restore(at, 'formations'), ...leaveOut, ...(isOneOfSeveral ? [dropEntry(at)] : [])];
}

function forTwice(at: Case): QuickFix[] {
  const { text, data, fault } = at;
  const { path, values } = fault;
  // Other things that appear twice are rows of a table, of which either may be the one to keep.
  if (path[0] === 'map' || path[2] === 'arrivals') return [dropEntry(at)];
  if (path.length !== 3 || path[2] !== 'id') return [];
  const { units, commanders, formations, divisions, specialMarkers, scenarios } = data;
  const taken = [units, commanders, formations, divisions, specialMarkers, scenarios]
    .flat()
    .map(({ id }) => id);
  const id = unusedId(`${String(values.value).slice(0, 58)}-`, taken);
  return [{ label: text.t('app.editor.quickFix.newId', { id }), apply: () => changedAt(data, path, id) }];
}

/** Each late formation of the scenario, or the one that the fault names, gets its markers when it is there. */
function forLateMarkers({ text, data, fault: { path, values } }: Case): QuickFix[] {
  const index = Number(path[1]);
  const scenario = data.scenarios[index];
  const markers = new Map(Object.entries(scenario.markersFromTurn));
  const late = [...firstAppearancesOf(data, scenario)].filter(
    ([id, { turn }]) => id === (values.id ?? id) && turn < Math.min(...(markers.get(id) ?? [])),
  );
  const mended = (): ScenarioData =>
    late.reduce((built, [id, appearance]) => {
      const old = markers.get(id);
      return withMarkers(built, id, old ? startingOn(old, appearance.turn) : usualMarkers(appearance));
    }, scenario);
  const apply = (): BattleData => ({ ...data, scenarios: data.scenarios.with(index, mended()) });
  return late.length > 0 ? [{ label: text.t('app.editor.quickFix.markers'), apply }] : [];
}

function forOutOfOrder({ text, data, fault: { path } }: Case): QuickFix[] {
  const listPath = path.slice(
    0,
    path.findLastIndex((key) => typeof key === 'number'),
  );
  if (!['ratios', 'ranges', 'reserves'].includes(String(path[2]))) return [];
  const rankOf = ({ attack, defence, from, fromTurn }: Partial<Record<string, number>>): number =>
    from ?? fromTurn ?? defence! / attack!;
  const sorted = (valueAt(data, listPath) as Record<string, number>[]).toSorted(
    (a, b) => rankOf(a) - rankOf(b),
  );
  // Two rows of one rank are for their author to choose between.
  if (new Set(sorted.map(rankOf)).size < sorted.length) return [];
  return [{ label: text.t('app.editor.quickFix.sort'), apply: () => changedAt(data, listPath, sorted) }];
}

/** The quick fixes for a fault of `data`. A fault that has none is fixed by hand, at `jumpTargetOf`. */
export function quickFixesOf(text: Text, data: BattleData, standard: BattleData, fault: Fault): QuickFix[] {
  const at = { text, data, standard, fault };
  const { t } = text;
  const { code, path } = fault;
  switch (code) {
    case 'unknownCounter':
      return forUnknownCounter(at);
    case 'unknownUnit':
      return [...restore(at, 'units'), dropEntry(at)];
    case 'unknownFormation':
      return forUnknownFormation(at);
    case 'unknownDivision':
      return restore(at, 'divisions');
    case 'unknownMarker':
      return restore(at, 'specialMarkers');
    case 'twice':
      return forTwice(at);
    case 'unknownScenario':
      return [
        { label: t('app.editor.quickFix.dropBriefing'), apply: () => changedAt(data, path, undefined) },
      ];
    case 'oneDispatch':
      return [
        {
          label: t('app.editor.quickFix.dropDispatch'),
          apply: () => changedAt(data, path.slice(0, 2), undefined),
        },
      ];
    case 'unknownNationality':
      // A profile that named no nationality would take in the whole army.
      return path[0] === 'charts' ? [dropEntry(at)] : [];
    case 'hexsideTwice':
      return [dropEntry(at)];
    case 'offMap':
    case 'brokenRoad':
    case 'notHexside': {
      const apply = (): BattleData => ({ ...data, map: regridded(data.map, data.map).map });
      return path[0] === 'map' ? [{ label: t('app.editor.quickFix.fitMap'), apply }] : [];
    }
    case 'sameEdge': {
      const edge = data.sides.french.edge === 'south' ? 'north' : 'south';
      const apply = (): BattleData => changedAt(data, ['sides', 'allied', 'edge'], edge);
      return [
        { label: t('app.editor.quickFix.otherEdge', { side: describeArmy(text, data, 'allied') }), apply },
      ];
    }
    case 'noRatios':
    case 'noRanges':
      return [
        {
          label: t('app.editor.quickFix.standardChart'),
          apply: () => changedAt(data, path, valueAt(standard, path)),
        },
      ];
    case 'ofOtherKind':
    case 'unusedInSalvo':
    case 'onlyForSalvo': {
      const marker = withoutUnused(data.specialMarkers[Number(path[1])]);
      return [
        {
          label: t('app.editor.quickFix.dropUnused'),
          apply: () => changedAt(data, path.slice(0, 2), marker),
        },
      ];
    }
    case 'outOfOrder':
      return forOutOfOrder(at);
    case 'noMarkers':
    case 'beforeMarkers':
    case 'idleTurns':
      return forLateMarkers(at);
    default:
      return [];
  }
}
