import type { Battle, Hex } from '../battle/index.ts';
import { wordingIn } from './names.ts';
import type { Text } from './text.ts';

/** A hex's number, and the name of any place in it. */
export function describeHexName(text: Text, { grid, data }: Battle, hex: Hex): string {
  const number = grid.name(hex);
  const places = data.map.places.filter((place) => place.hex === number);
  return [number, ...places.map(({ name }) => wordingIn(text, name))].join(' · ');
}

export function describeGround({ t }: Text, { ground, grid }: Battle, hex: Hex): string {
  const steps = Array.from({ length: 6 }, (_, direction) => hex * 6 + direction);
  const roads = new Set(steps.flatMap((step) => ground.road[step] ?? []));
  const hexsides = new Set(steps.flatMap((step) => ground.hexside[step] ?? []));
  return [
    t(`terms.terrain.${ground.terrain[hex]}`),
    t('app.inspector.level', { level: ground.level[hex] }),
    ...[...roads].map((road) => t(`app.feature.${road}`)),
    ...[...hexsides].map((kind) => {
      const across = steps.filter((step) => ground.hexside[step] === kind);
      const hexes = across.map((step) => grid.name(grid.neighbours[step])).join(', ');
      return t('app.inspector.toward', { feature: t(`app.feature.${kind}`), hexes });
    }),
  ].join(' · ');
}
