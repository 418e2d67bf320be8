import * as z from 'zod';
import { hourOf, namedArmiesSchema, ownArmiesOf, SIDE_NAMES } from '../../../battle/index.ts';
import { wording } from '../../../battle/schema/values.ts';
import { resultOf } from '../../../record/index.ts';
import { isOver, pointsOf } from '../../../rules/index.ts';
import { gameNameOf, seatsSchema, writeExtras, type Seating } from '../../../table/index.ts';
import { lineageSchema, turnOf, type Lineage } from './lineage.ts';

const summarySchema = z.object({
  /** Counts the writes, so that a tab can tell that another has written since it did. */
  revision: z.int(),
  savedAt: z.int().min(0).max(8.64e15),
  battle: z.string().optional(),
  armies: namedArmiesSchema.optional().catch(undefined),
  scenario: z.string(),
  scenarioName: wording.optional().catch(undefined),
  turn: z.int(),
  hour: z.int(),
  points: z.tuple([z.number(), z.number()]),
  finished: z.boolean(),
  result: z.enum([...SIDE_NAMES, 'draw']).optional(),
  seats: seatsSchema,
  /** How many entries are past undo. */
  settled: z.int().default(0),
  standingOrders: z.unknown().optional(),
  missions: z.unknown().optional(),
  name: z.unknown().transform(gameNameOf).optional(),
  source: lineageSchema,
});

/** What the list of games shows without opening them. */
export type Summary = z.infer<typeof summarySchema>;

export function summarise(seating: Seating & { source?: Lineage }, revision: number): Summary {
  const { table, seats, source } = seating;
  const { game } = table.record;
  const turn = turnOf(table);
  const armies = ownArmiesOf(game.battle.armies);
  return {
    revision,
    savedAt: Date.now(),
    battle: game.battle.data.name,
    ...(armies && { armies }),
    scenario: game.scenario.id,
    scenarioName: game.scenario.data.name,
    turn,
    hour: hourOf(game.battle, turn),
    points: pointsOf(game),
    finished: isOver(game),
    ...(isOver(game) && { result: resultOf(game) }),
    seats,
    settled: table.settled,
    ...writeExtras(seating),
    ...(source && { source }),
  };
}

/** Null if what was stored is damaged. */
export function readSummary(stored: unknown): Summary | null {
  return summarySchema.safeParse(stored).data ?? null;
}
