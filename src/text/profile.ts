import type { Battle, Marker } from '../battle/index.ts';
import type { Text } from './text.ts';

/** What a special marker allows, in a line. */
export function describeProfile({ t }: Text, battle: Battle, marker: Marker): string {
  const { kind } = battle.data.specialMarkers.find(({ id }) => id === battle.markers[marker].id)!;
  return kind ? t(`app.special.${kind}`) : '';
}
