import { namedArmiesSchema, USUAL_ARMIES, type NamedArmies } from '../../../battle/index.ts';

/** The armies of a seat's game as last noted, for when the server cannot say. */
export function armiesOfSeat({ armies }: Readonly<Record<string, unknown>>): NamedArmies {
  return namedArmiesSchema.safeParse(armies).data ?? USUAL_ARMIES;
}
