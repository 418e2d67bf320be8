import isEqual from 'fast-deep-equal';
import type { RuleName } from '../editions.ts';
import { childOf, isRecord, type PathName } from '../faults.ts';
import type { Wording } from '../schema/values.ts';

// prettier-ignore
export const PARTS = [
  'origin', 'battle', 'grid', 'hexes', 'hexsides', 'roads', 'labels', 'units', 'formations', 'commanders', 'markers',
  'charts', 'scenarios',
] as const;
export type Part = (typeof PARTS)[number];

export interface Difference {
  readonly part: Part;
  /**
   * An `edition` is no edit of the owner's: the battle has `options` as the first edition had them. `another` stands
   * for the whole map, armies and scenarios of a battle that is no copy, and whose name is `to`.
   */
  readonly change: 'added' | 'removed' | 'changed' | 'reordered' | 'edition' | 'another';
  readonly options?: readonly RuleName[];
  /** Into the battle's data, with the items of a list by id. */
  readonly path: readonly string[];
  /** The path within its part, to be worded. */
  readonly where: readonly PathName[];
  /** In a chart that is a list: the ratio (`3:2`) or the range whose modifier this is. */
  readonly row?: string;
  readonly from?: unknown;
  readonly to?: unknown;
  /** All that went from the same value to the same other. A hexside or a stretch of road is `RRCC-RRCC`. */
  readonly hexes?: readonly string[];
}

export type DifferenceSite = Pick<Difference, 'part' | 'path' | 'where'>;

/** Items that are compared by key. Each has the name by which a reader knows it. */
export class Keyed extends Map<string, { readonly name: Wording; readonly value: unknown }> {}

export function keyed<T>(
  items: readonly T[],
  entry: (item: T) => [key: string, name: Wording, value: unknown],
): Keyed {
  return new Keyed(items.map(entry).map(([key, name, value]) => [key, { name, value }]));
}

export function compare(site: DifferenceSite, from: unknown, to: unknown): Difference[] {
  const into = (key: string, step: PathName): DifferenceSite => ({
    ...site,
    path: [...site.path, key],
    where: [...site.where, step],
  });
  if (to instanceof Keyed) {
    const before = from instanceof Keyed ? from : new Keyed();
    return [...new Map([...before, ...to])].flatMap(([key, { name }]) =>
      compare(into(key, { name: before.get(key)?.name ?? name }), before.get(key)?.value, to.get(key)?.value),
    );
  }
  if (isRecord(from) && isRecord(to) && site.path.at(-1) !== 'name') {
    return Object.keys({ ...from, ...to }).flatMap((key) =>
      compare(into(key, key), childOf(from, key), childOf(to, key)),
    );
  }
  if (isEqual(from, to)) return [];
  if (to === undefined) return [{ ...site, change: 'removed', from }];
  return [from === undefined ? { ...site, change: 'added', to } : { ...site, change: 'changed', from, to }];
}
