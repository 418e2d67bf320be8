import { NO_HEX, type Grid, type Wording } from '../../../battle/index.ts';
import type { Text } from '../../../text/index.ts';

/** A hex's number as people type it, `912` for `0912`; null if the map has no such hex. */
export function readHex(grid: Grid, typed: string): string | null {
  const number = typed.trim().padStart(4, '0');
  return grid.parse(number) === NO_HEX ? null : number;
}

export function noSuchHex({ t }: Text, grid: Grid, typed: string): string {
  return t('app.editor.noSuchHex', { typed: typed.trim().slice(0, 20), last: grid.name(grid.size - 1) });
}

/** A name in two languages keeps its other wording. */
export function reworded({ language }: Text, name: Wording | undefined, typed: string): Wording {
  return typeof name === 'object' ? { ...name, [language]: typed.trim() } : typed.trim();
}
