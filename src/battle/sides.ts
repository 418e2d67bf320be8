import type { ArmyData } from './schema/armies.ts';
import type { SideName } from './vocabulary.ts';

/** Each side's name and colour, where its battle gives them. A battle's `sides` will do as one. */
export type NamedArmies = Readonly<Record<SideName, ArmyData>>;

/** The French in blue and the Allies in red. */
export const USUAL_ARMIES: NamedArmies = { french: {}, allied: {} };

export const USUAL_COLOURS: Readonly<Record<SideName, string>> = { french: '#23437f', allied: '#9c2b23' };

/** The names and colours alone, for a list that keeps them without the battle. Nothing if there is none. */
export function ownArmiesOf(sides: NamedArmies): NamedArmies | undefined {
  const own = ({ name, colour }: ArmyData): ArmyData => ({
    ...(name && { name }),
    ...(colour && { colour }),
  });
  const armies = { french: own(sides.french), allied: own(sides.allied) };
  return Object.values(armies).some(({ name, colour }) => name ?? colour) ? armies : undefined;
}
