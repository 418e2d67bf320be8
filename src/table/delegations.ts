// Delegations as a save or a server holds them: by formation's id, with hex numbers.
import * as z from 'zod';
import { MISSION_KINDS, type Delegation, type Delegations } from '../ai/subordinates/delegation.ts';
import { NO_HEX, type Battle, type Marker } from '../battle/index.ts';

export const delegationSchema = z.object({
  alone: z.boolean(),
  mission: z
    .object({
      kind: z.enum(MISSION_KINDS),
      hex: z.string().max(100),
      met: z.array(z.string().max(100)),
      losses: z.int().min(0),
    })
    .nullable(),
});

type Stored = Record<string, z.infer<typeof delegationSchema>>;

export function writeDelegations({ grid, formations }: Battle, delegations: Delegations): Stored | undefined {
  const idOf = (formation: Marker): string => formations[formation].id;
  const entries = [...delegations].map(([formation, { alone, mission }]) => [
    idOf(formation),
    { alone, mission: mission && { ...mission, hex: grid.name(mission.hex), met: mission.met.map(idOf) } },
  ]);
  return entries.length > 0 ? (Object.fromEntries(entries) as Stored) : undefined;
}

/** A formation whose entry cannot be read goes back to its player: the game itself must always open. */
export function readDelegations({ grid, formations }: Battle, stored: unknown): Delegations {
  const entries = z.record(z.string(), z.unknown()).safeParse(stored).data ?? {};
  const delegations = new Map<Marker, Delegation>();
  formations.forEach(({ id }, formation) => {
    const { alone = false, mission: named } = delegationSchema.safeParse(entries[id]).data ?? {};
    const mission = named && {
      ...named,
      hex: grid.parse(named.hex),
      met: formations.flatMap((other, marker) => (named.met.includes(other.id) ? marker : [])),
    };
    if (mission ? mission.hex !== NO_HEX : alone)
      delegations.set(formation, { alone, mission: mission ?? null });
  });
  return delegations;
}
