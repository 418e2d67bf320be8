import type { Path } from '../faults.ts';
import type { ScenarioData } from '../schema/scenario.ts';
import type { Findings } from './findings.ts';

/** A value, and where it stands in the battle's data. */
export type Located<T> = readonly [value: T, path: Path];

export function itemsIn<T>(list: readonly T[], path: Path): Located<T>[] {
  return list.map((item, index) => [item, [...path, index]]);
}

export function fieldIn<T, Key extends keyof T & string>(
  list: readonly T[],
  key: Key,
  path: Path,
): Located<T[Key]>[] {
  return list.map((item, index) => [item[key], [...path, index, key]]);
}

export function keysIn(record: object, path: Path): Located<string>[] {
  return Object.keys(record).map((key) => [key, [...path, key]]);
}

/** Where a scenario sets a counter up (`turn` 0), or when and where it brings it on. */
export interface Placement {
  readonly id: string;
  readonly hex: string;
  readonly turn: number;
  readonly path: Path;
  readonly hexPath: Path;
}

export function placementsIn({ setup, arrivals }: ScenarioData, at: Path): Placement[] {
  return [
    ...keysIn(setup, [...at, 'setup']).map(([id, path]) => ({
      id,
      hex: setup[id],
      turn: 0,
      path,
      hexPath: path,
    })),
    ...itemsIn(arrivals, [...at, 'arrivals']).flatMap(([{ hex, turn, counters }, arrival]) =>
      itemsIn(counters, [...arrival, 'counters']).map(([id, path]) => ({
        id,
        hex,
        turn,
        path,
        hexPath: [...arrival, 'hex'],
      })),
    ),
  ];
}

export function hasSoundGrid(findings: Findings): boolean {
  return ['rows', 'columns', 'westernRows'].every((key) => findings.isSound('map', key));
}
