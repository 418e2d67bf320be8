import { useState } from 'preact/hooks';

/** The rows that are ticked, by their places. */
export interface Selection {
  readonly places: ReadonlySet<number>;
  /** With `extend`, all the rows from the one last ticked go the same way. */
  readonly toggle: (place: number, extend: boolean) => void;
  readonly add: (places: readonly number[]) => void;
  readonly clear: () => void;
}

export function placesBetween(one: number, other: number): number[] {
  return Array.from({ length: Math.abs(one - other) + 1 }, (_, i) => Math.min(one, other) + i);
}

/** `rows` tells which rows the table has. When it changes, a place may be another row's, so none stays ticked. */
export function useSelection(rows: string): Selection {
  const none = { rows, places: new Set<number>(), last: null as number | null };
  const [state, setState] = useState(none);
  if (state.rows !== rows) setState(none);
  const { places, last } = state.rows === rows ? state : none;
  return {
    places,
    toggle: (place, extend) => {
      const span = placesBetween(extend ? (last ?? place) : place, place);
      const next = places.has(place)
        ? [...places].filter((each) => !span.includes(each))
        : [...places, ...span];
      setState({ rows, places: new Set(next), last: place });
    },
    add: (more) => setState({ rows, places: new Set([...places, ...more]), last: more.at(-1) ?? null }),
    clear: () => setState(none),
  };
}
