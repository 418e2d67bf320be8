import { childOf, isRecord } from '../faults.ts';
import type { BattleData } from '../schema/battle.ts';

/** Each kind of id: where it is given, then where it is used. `*` is each item, and `~` each key. */
const IDS: readonly (readonly [given: string[], used: string[]])[] = [
  [
    ['units.*.id', 'commanders.*.id'],
    ['scenarios.*.setup.~', 'scenarios.*.arrivals.*.counters.*', 'scenarios.*.orderedAtStart.*'],
  ],
  [
    ['formations.*.id'],
    [
      'units.*.formation',
      'divisions.*.mayPrecede.*',
      'specialMarkers.*.formations.*',
      'scenarios.*.markersFromTurn.~',
      'scenarios.*.reserves.~',
      'scenarios.*.entryOrder.*.*',
    ],
  ],
  [['divisions.*.id'], ['formations.*.division']],
  [['specialMarkers.*.id'], ['scenarios.*.specialMarkers.*.marker']],
  [
    ['formations.*.nationality'],
    ['specialMarkers.*.nationalities.*', 'charts.stacking.mixedNationalities.*'],
  ],
];

/** A copy with each id at a pattern changed. What is malformed is left for the checks to name. */
function mapIds(value: unknown, [key, ...rest]: readonly string[], change: (id: string) => string): unknown {
  if (key === undefined) return typeof value === 'string' ? change(value) : value;
  if (key === '*') return Array.isArray(value) ? value.map((item) => mapIds(item, rest, change)) : value;
  if (!isRecord(value)) return value;
  if (key !== '~')
    return childOf(value, key) === undefined ? value : { ...value, [key]: mapIds(value[key], rest, change) };
  const changed = Object.fromEntries(Object.entries(value).map(([id, item]) => [change(id), item]));
  return Object.keys(changed).length === Object.keys(value).length ? changed : value;
}

function idsAt(data: unknown, patterns: readonly string[]): Set<string> {
  const ids = new Set<string>();
  for (const pattern of patterns) mapIds(data, pattern.split('.'), (id) => (ids.add(id), id));
  return ids;
}

/** Gives one spelling to an id written in several cases: lower case if any is, else as it was given. */
export function reconcileIds(data: BattleData): BattleData {
  let result: unknown = data;
  for (const [given, used] of IDS) {
    const [defined, all] = [idsAt(data, given), idsAt(data, [...given, ...used])];
    const spellings = new Map<string, string | null>();
    for (const id of defined) {
      const lower = id.toLowerCase();
      // Two counters may differ by case alone, and then nothing is guessed. A nationality is only ever named.
      if (spellings.has(lower) && !given[0].endsWith('nationality')) spellings.set(lower, null);
      else if (!spellings.has(lower)) spellings.set(lower, all.has(lower) ? lower : id);
    }
    for (const pattern of [...given, ...used])
      result = mapIds(result, pattern.split('.'), (id) => spellings.get(id.toLowerCase()) ?? id);
  }
  return result as BattleData;
}
