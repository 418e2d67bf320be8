import {
  fillOf,
  FRENCH,
  lightened,
  luminanceOf,
  SIDE_NAMES,
  USUAL_COLOURS,
  type Side,
  type Unit,
} from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';

interface CounterColours {
  /** The background of a counter in good order. */
  readonly coat: string;
  /** What is printed on the coat. */
  readonly ink: string;
  /** The background of a disordered or routed counter. */
  readonly pale: string;
}

/** The coats of 1815, for an army that has neither a name nor a colour of its own. */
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

/** How much each nation of an army lightens the army's colour, or darkens it if it is light. */
const NATION_SHADES = [0, 0.3, 0.15, 0.42];

/** Black and white are as readable as each other on a coat of this luminance. */
const MIDDLE = 0.18;

/** The colour of an army that is not one of 1815's: its own, or its side's if it has only a name. */
export function ownColourOf({ data }: Drawable, side: Side): string | undefined {
  const { name, colour } = data.sides[SIDE_NAMES[side]];
  return colour ?? (name && USUAL_COLOURS[SIDE_NAMES[side]]);
}

export function inkOn(ground: string): string {
  return luminanceOf(ground) > MIDDLE ? '#000000' : '#ffffff';
}

export function counterColoursOf(battle: Drawable, unit: Unit): CounterColours {
  const { side, nationality } = battle.units[unit];
  const colour = ownColourOf(battle, side);
  if (!colour) return NATIONS.get(nationality) ?? OTHERS[side];
  const nations = new Set(
    battle.formations.filter((each) => each.side === side).map((each) => each.nationality),
  );
  const shade = NATION_SHADES[Math.max(0, [...nations].indexOf(nationality)) % NATION_SHADES.length];
  const coat = lightened(colour, luminanceOf(colour) > MIDDLE ? -shade : shade);
  // A coat that is pale already needs a darker back, or disorder would not show.
  return { coat, ink: inkOn(coat), pale: lightened(coat, luminanceOf(coat) > 0.75 ? -0.3 : 0.82) };
}

/** The colour of a unit's formation, on the band behind its name. */
export function bandOf({ units, formations }: Drawable, unit: Unit): string {
  const { side, formation } = units[unit];
  return BANDS[formations.slice(0, formation).filter((other) => other.side === side).length % BANDS.length];
}

/** Dark enough to show on the map, and to bear white. */
export function sideColour({ data }: Drawable, side: Side): string {
  const { colour } = data.sides[SIDE_NAMES[side]];
  if (colour) return fillOf(colour);
  return side === FRENCH ? '#1b3a8a' : '#a31d22';
}
