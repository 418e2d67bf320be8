import type { Battle, Hex } from '../../../battle/index.ts';
import { wordingIn, type Text } from '../../../text/index.ts';

/** Names a hex after the place in it or next to it, or else after its terrain. */
export function placeName(text: Text, { data, grid, ground }: Battle, hex: Hex): string {
  const [here, near] = [0, 1].map((distance) =>
    data.map.places.find((place) => grid.distance(grid.parse(place.hex), hex) === distance),
  );
  if (here) return wordingIn(text, here.name);
  if (near) return text.t('app.briefing.near', { place: wordingIn(text, near.name) });
  const terrain = ground.terrain[hex];
  if (terrain !== 'clear') return text.t(`terms.terrain.${terrain}`);
  const way = data.map.roads.find(({ hexes }) => hexes.includes(grid.name(hex)));
  return text.t(`app.briefing.ground.${way?.kind ?? 'open'}`);
}

/** A, B, C for the entry hexes, as on the briefing's map. */
export function letterOf(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
}
