import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { differencesOf, NO_HEX, type Grid, type Hex } from '../../../battle/index.ts';
import type { Editing } from '../common/editing.ts';
import { hexesPath, linksPath } from './Schematic.tsx';
import type { Link } from './tools.ts';

/** Each entry is a hex's number, or two with a hyphen between. */
export function hexesIn(grid: Grid, entries: readonly string[]): Hex[][] {
  return entries.map((entry) =>
    entry
      .split('-')
      .map((number) => grid.parse(number))
      .filter((hex) => hex !== NO_HEX),
  );
}

/** Rings whatever is not as on the standard map. */
export function Changed({ editing: { standard, data, drawable } }: { editing: Editing }): JSX.Element {
  const { grid } = drawable;
  const outline = useMemo(
    () =>
      differencesOf(standard.data, { ...standard.data, map: data.map }).flatMap(({ part, hexes = [] }) => {
        const found = hexesIn(grid, hexes);
        if (part === 'hexes') return hexesPath(grid, found.flat(), 44);
        const links = found.filter((pair) => pair.length === 2 && grid.direction(pair[0], pair[1]) >= 0);
        return linksPath(
          grid,
          links.map(([a, b]): Link => [a, b]),
          part === 'roads' ? 'road' : 'hexside',
        );
      }),
    [data.map],
  );
  return <path class="schematic-changed" d={outline.join('')} />;
}
