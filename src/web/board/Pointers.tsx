import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Grid } from '../../battle/index.ts';
import { useText } from '../kit/language.tsx';
import type { CameraDirector } from './camera-director.ts';
import { POINTER_SIZE, pointersTo } from './edge-pointers.ts';
import type { Scene } from './scene.ts';

interface Props {
  readonly grid: Grid;
  readonly scene: Scene;
  readonly director: CameraDirector | null;
}

/** Buttons at the map's edge, each leading to a part of the focus that is off screen. */
export function Pointers({ grid, scene, director }: Props): JSX.Element | null {
  const { t } = useText();
  const [, setMoves] = useState(0);
  useLayoutEffect(
    () => director?.camera.listen((event) => event === 'moved' && setMoves((moves) => moves + 1)),
    [director],
  );
  const lists = scene.focus.pointers;
  if (!lists || !director?.camera.size) return null;
  const { destination, size } = director.camera;
  return (
    <div class="qb-pointers" style={{ '--size': `${POINTER_SIZE}px` }}>
      {pointersTo(grid, lists, destination, size, scene.compass?.hex).map(({ at, bearing, hexes }) => {
        const names = hexes.map((hex) => grid.name(hex));
        const label = t('app.table.outOfView', { total: names.length, hexes: names.join(', ') });
        return (
          // Out of the tab order: the keyboard reaches these hexes with the map's cursor.
          <button
            key={hexes[0]}
            tabIndex={-1}
            data-leads-to={names.join(' ')}
            aria-label={label}
            title={label}
            style={{ left: `${at.x}px`, top: `${at.y}px` }}
            onClick={() => director.lead(hexes)}
          >
            <svg viewBox="-22 -22 44 44" aria-hidden="true">
              <path d="M0-20L10-7.5A12.5 12.5 0 1 1-10-7.5Z" transform={`rotate(${bearing})`} />
              <text y="5">{hexes.length}</text>
            </svg>
          </button>
        );
      })}
    </div>
  );
}
