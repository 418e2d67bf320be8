import * as z from 'zod';
import { STANDINGS } from '../vocabulary.ts';
import {
  armySchema,
  commanderSchema,
  divisionSchema,
  formationSchema,
  specialMarkerSchema,
  unitSchema,
} from './armies.ts';
import { briefingsSchema, dispatchesSchema } from './briefing.ts';
import { chartsSchema } from './charts.ts';
import { mapSchema } from './map.ts';
import { scenarioSchema } from './scenario.ts';
import { id, label, listOf, MOST, sideName } from './values.ts';

export const battleSchema = z.strictObject({
  id,
  name: label,
  turnOneHour: z.int().min(0).max(23),
  /** Standings by path, such as `units.*.name`; see `standingOf`. */
  standings: z.record(label, z.enum(STANDINGS)),
  sides: z.record(sideName, z.strictObject({ edge: z.enum(['north', 'south']), ...armySchema.shape })),
  commanders: listOf(commanderSchema, MOST.commanders),
  formations: listOf(formationSchema, MOST.formations),
  divisions: listOf(divisionSchema, MOST.divisions),
  specialMarkers: listOf(specialMarkerSchema, MOST.specialMarkers),
  units: listOf(unitSchema, MOST.units),
  map: mapSchema,
  charts: chartsSchema,
  scenarios: listOf(scenarioSchema, MOST.scenarios).min(1),
  // No rule reads these two. They have no default, which would change the checksum of a battle without them.
  briefings: briefingsSchema.optional(),
  dispatches: dispatchesSchema.optional(),
});
export type BattleData = z.infer<typeof battleSchema>;
