import { useLayoutEffect, useState } from 'preact/hooks';
import { NO_HEX, type Grid, type Hex, type Unit } from '../../battle/index.ts';
import type { BoardHandlers, Scene } from './scene.ts';

/** Where the keyboard points. */
interface KeyboardCursor {
  readonly hex: Hex;
  readonly unit: Unit | null;
}

/** In rows and columns, which are counted from the east. */
const STEPS: Record<string, readonly [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
};

/** More lit hexes than this are quicker to reach by the arrows. */
const MOST_STOPS = 12;

/** What Space goes through: the targets and a few places to go, or else the counters that can be chosen. */
function stopsOf({ highlights, counters }: Scene): KeyboardCursor[] {
  // `owed` hexes change with the hex pointed at, and the cycle of stops must not.
  const lit = highlights.filter(({ kind }) => kind !== 'noted' && kind !== 'owed');
  const aims =
    lit.length > MOST_STOPS ? lit.filter(({ kind }) => kind !== 'destination' && kind !== 'forced') : lit;
  const ready = counters.filter(({ emphasis }) => emphasis === 'ready');
  return [...aims.map(({ hex }) => ({ hex, unit: null })), ...ready.map(({ hex, unit }) => ({ hex, unit }))];
}

/** The hex that the cursor starts from. */
function homeOf({ counters, focus }: Scene): Hex {
  const selected = counters.find(({ emphasis }) => emphasis === 'selected');
  return selected?.hex ?? focus.needs.flat().at(0) ?? counters.at(0)?.hex ?? 0;
}

interface KeyboardControl {
  readonly cursor: KeyboardCursor | null;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly drop: () => void;
}

/** The map by keyboard: the arrows step, Space jumps to the next thing to choose, and Enter chooses. */
export function useKeyboardCursor(grid: Grid, scene: Scene, gestures: BoardHandlers): KeyboardControl {
  const [cursor, setCursor] = useState<KeyboardCursor | null>(null);
  const put = (next: KeyboardCursor | null): void => {
    setCursor(next);
    if (next || cursor) gestures.onHover(next?.hex ?? null);
  };
  // At each new decision the cursor goes, and starts again from `homeOf`.
  useLayoutEffect(() => put(null), [scene.focus.step]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const here = cursor?.hex ?? homeOf(scene);
    if (step) {
      const hex = grid.at(grid.r[here] + step[0], grid.column(here) + step[1]);
      put({ hex: hex === NO_HEX ? here : hex, unit: null });
    } else if (event.key === ' ') {
      const stops = stopsOf(scene);
      const index = stops.findIndex(({ hex, unit }) => hex === cursor?.hex && unit === cursor.unit);
      const next = event.shiftKey ? Math.max(0, index) - 1 : index + 1;
      put(stops.at(next % stops.length) ?? { hex: here, unit: null });
    } else if (event.key === 'Enter' && !event.repeat) {
      const there = scene.counters.filter(({ hex }) => hex === here).map(({ unit }) => unit);
      if (cursor) gestures.onPick(here, there.find((unit) => unit === cursor.unit) ?? there.at(0) ?? null);
      else put({ hex: here, unit: null });
    } else return;
    event.preventDefault();
  };
  return { cursor, onKeyDown, drop: () => put(null) };
}
