import { FRENCH, type Side, type Unit } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';

export interface CounterColours {
  /** The coat: the ground of a counter in good order. */
  readonly coat: string;
  /** What is printed on the coat. */
  readonly ink: string;
  /** The ground of the counter's back. */
  readonly pale: string;
}

const NATIONS = new Map<string, CounterColours>([
  ['french', { coat: '#24479b', ink: '#ffffff', pale: '#d9e3f8' }],
  ['british', { coat: '#b9252b', ink: '#ffffff', pale: '#fadcd8' }],
  ['kgl', { coat: '#27643f', ink: '#ffffff', pale: '#d8ecd9' }],
  ['dutch-belgian', { coat: '#ee8a22', ink: '#1c1308', pale: '#fde8c8' }],
  ['brunswick', { coat: '#25252a', ink: '#ffffff', pale: '#dedee2' }],
]);

/** For any other nation, by side. */
const OTHERS: readonly CounterColours[] = [
  { coat: '#3d6482', ink: '#ffffff', pale: '#dbe7f0' },
  { coat: '#7b4a3a', ink: '#ffffff', pale: '#efdfd8' },
];

/** All light enough for black names. Formations of one nation are listed together, so neighbours differ most. */
const BANDS = [
  '#ffffff',
  '#ffe24a',
  '#8fd6ff',
  '#8fe07c',
  '#ffa8d2',
  '#ffb066',
  '#c4a6ff',
  '#6fe6d4',
  '#ff8f85',
  '#d9f25e',
  '#bcc2c9',
  '#e6cc9a',
  '#8faeff',
];

export function counterColoursOf({ units }: Drawable, unit: Unit): CounterColours {
  return NATIONS.get(units[unit].nationality) ?? OTHERS[units[unit].side];
}

export function bandOf({ units, formations }: Drawable, unit: Unit): string {
  const { side, formation } = units[unit];
  return BANDS[formations.slice(0, formation).filter((other) => other.side === side).length % BANDS.length];
}

export function sideColour(side: Side): string {
  return side === FRENCH ? '#1b3a8a' : '#a31d22';
}
