// An author picks one colour for an army. These are its shades that can be read, whichever he picks.

const CHANNELS = [1, 3, 5];
const WEIGHTS = [0.2126, 0.7152, 0.0722];

function channelsOf(colour: string): number[] {
  return CHANNELS.map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** From 0 for black to 1 for white, as WCAG measures it. */
export function luminanceOf(colour: string): number {
  return channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4))
    .reduce((sum, light, place) => sum + light * WEIGHTS[place], 0);
}

/** Mixed with a share of white, or of black if the share is negative. */
export function lightened(colour: string, share: number): string {
  const mixed = channelsOf(colour).map((channel) => channel + share * (share < 0 ? channel : 255 - channel));
  return `#${mixed.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** The nearest shade whose luminance is within bounds. */
function within(colour: string, least: number, most: number): string {
  let shade = colour;
  for (let step = 1; luminanceOf(shade) > most; step++) shade = lightened(colour, -step / 50);
  for (let step = 1; luminanceOf(shade) < least; step++) shade = lightened(colour, step / 50);
  return shade;
}

/** White can be read on it, and it stands out on paper. */
export function fillOf(colour: string, theme: 'light' | 'dark' = 'light'): string {
  return within(colour, theme === 'light' ? 0 : 0.07, 0.16);
}

/** It can be read on paper. */
export function inkOf(colour: string, theme: 'light' | 'dark' = 'light'): string {
  return theme === 'light' ? within(colour, 0, 0.1) : within(colour, 0.48, 1);
}
