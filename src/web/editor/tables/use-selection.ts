import { useState } from 'preact/hooks';

/** The rows that are ticked, by index. */
export interface RowSelection {
  readonly rowIndexes: ReadonlySet<number>;
  /** With `extend`, all the rows from the one last ticked go the same way. */
  readonly toggle: (rowIndex: number, extend: boolean) => void;
  readonly add: (rowIndexes: readonly number[]) => void;
  readonly clear: () => void;
}

export function indexesBetween(one: number, other: number): number[] {
  return Array.from({ length: Math.abs(one - other) + 1 }, (_, i) => Math.min(one, other) + i);
}

/**
 * `rows` is a fingerprint of the table's rows. When it changes, an index may mean another row, so the selection is
 * cleared.
 */
export function useSelection(rows: string): RowSelection {
  const none = { rows, rowIndexes: new Set<number>(), last: null as number | null };
  const [state, setState] = useState(none);
  if (state.rows !== rows) setState(none);
  const { rowIndexes, last } = state.rows === rows ? state : none;
  return {
    rowIndexes,
    toggle: (rowIndex, extend) => {
      const span = indexesBetween(extend ? (last ?? rowIndex) : rowIndex, rowIndex);
      const next = rowIndexes.has(rowIndex)
        ? [...rowIndexes].filter((each) => !span.includes(each))
        : [...rowIndexes, ...span];
      setState({ rows, rowIndexes: new Set(next), last: rowIndex });
    },
    add: (more) =>
      setState({ rows, rowIndexes: new Set([...rowIndexes, ...more]), last: more.at(-1) ?? null }),
    clear: () => setState(none),
  };
}
