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
import { id, label, sideName } from './values.ts';

export const battleSchema = z.strictObject({
  id,
  name: label,
  turnOneHour: z.int().min(0).max(23),
  /** Standings by path, such as `units.*.name`; see `standingOf`. */
  standings: z.record(label, z.enum(STANDINGS)),
  sides: z.record(sideName, z.strictObject({ edge: z.enum(['north', 'south']) })),
  commanders: z.array(commanderSchema).max(2),
  formations: z.array(formationSchema).max(300),
  divisions: z.array(divisionSchema).max(100),
  specialMarkers: z.array(specialMarkerSchema).max(8),
  units: z.array(unitSchema).max(1000),
  map: mapSchema,
  charts: chartsSchema,
  scenarios: z.array(scenarioSchema).min(1).max(50),
});
export type BattleData = z.infer<typeof battleSchema>;
