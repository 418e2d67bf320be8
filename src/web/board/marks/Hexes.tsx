import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Grid } from '../../../battle/index.ts';
import { allHexes, centreOf, hexagon, HEX_RADIUS } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import './marks.css';

/** What a click lands on where there is no counter. */
export function Hexes({ grid, highlights }: { grid: Grid; highlights: Scene['highlights'] }): JSX.Element {
  const outlines = useMemo(
    () => allHexes(grid).map((hex) => hexagon(HEX_RADIUS, centreOf(grid, hex))),
    [grid],
  );
  return useMemo(() => {
    // `noted` comes first, so that a kind that can be clicked overrides it in the same hex.
    const ranked = highlights.toSorted((a, b) => Number(b.kind === 'noted') - Number(a.kind === 'noted'));
    const kinds = new Map(ranked.map(({ hex, kind }) => [hex, kind]));
    return (
      <g class="qb-hexes">
        {outlines.map((outline, hex) => (
          <path d={outline} data-hex={grid.name(hex)} data-highlight={kinds.get(hex)} />
        ))}
      </g>
    );
  }, [outlines, highlights.map(({ hex, kind }) => hex + kind).join()]);
}
