import * as z from 'zod';
import { STANDINGS } from '../vocabulary.ts';
import {
  commanderSchema,
  divisionSchema,
  formationSchema,
  specialMarkerSchema,
  unitSchema,
} from './armies.ts';
import { chartsSchema } from './charts.ts';
import { mapSchema } from './map.ts';
import { scenarioSchema } from './scenario.ts';
import { id, label, MOST, sideName } from './values.ts';

export const battleSchema = z.strictObject({
  id,
  name: label,
  turnOneHour: z.int().min(0).max(23),
  /** Standings by path, such as `units.*.name`; see `standingOf`. */
  standings: z.record(label, z.enum(STANDINGS)),
  sides: z.record(sideName, z.strictObject({ edge: z.enum(['north', 'south']) })),
  commanders: z.array(commanderSchema).max(MOST.commanders),
  formations: z.array(formationSchema).max(MOST.formations),
  divisions: z.array(divisionSchema).max(MOST.divisions),
  specialMarkers: z.array(specialMarkerSchema).max(MOST.specialMarkers),
  units: z.array(unitSchema).max(MOST.units),
  map: mapSchema,
  charts: chartsSchema,
  scenarios: z.array(scenarioSchema).min(1).max(MOST.scenarios),
});
export type BattleData = z.infer<typeof battleSchema>;
