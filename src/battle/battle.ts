import { musterArmies, type Armies } from './armies.ts';
import { crossCheck } from './check.ts';
import { Grid } from './grid.ts';
import { surveyGround, type Ground } from './ground.ts';
import { Lines } from './lines.ts';
import { Pathfinder } from './pathfinder.ts';
import { stageScenario, type Scenario } from './scenario.ts';
import type { CommanderData } from './schema/armies.ts';
import { battleSchema, type BattleData } from './schema/battle.ts';
import type { Charts } from './schema/charts.ts';
import { NORTH, SOUTH, type BySide, type Facing, type SideName } from './vocabulary.ts';

/** A battle's data with every table worked out from it. Games share it and never change it. */
export interface Battle extends Armies {
  readonly data: BattleData;
  readonly charts: Charts;
  readonly grid: Grid;
  readonly ground: Ground;
  readonly lines: Lines;
  readonly pathfinder: Pathfinder;
  readonly commanders: BySide<CommanderData | null>;
  /** The facing toward the enemy's map edge. */
  readonly forward: BySide<Facing>;
  readonly scenarios: readonly Scenario[];
}

/** As JSON; some fifty times the standard battle. */
export const MAX_BATTLE_BYTES = 2 * 1024 * 1024;

export class BattleError extends Error {
  override readonly name = 'BattleError';
  /** Each as `where: what`. */
  readonly faults: readonly string[];

  constructor(faults: readonly string[]) {
    super(faults.join('\n'));
    this.faults = faults;
  }
}

/** Checks a battle's data and works out its tables. Throws a `BattleError` that lists every fault. */
export function readBattle(input: unknown): Battle {
  const parsed = battleSchema.safeParse(input);
  if (!parsed.success) {
    throw new BattleError(
      parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'battle'}: ${message}`),
    );
  }
  const { data } = parsed;
  const faults = crossCheck(data);
  if (faults.length > 0) throw new BattleError(faults);

  const grid = new Grid(data.map);
  const stage = { ...musterArmies(data), data, grid, ground: surveyGround(data.map, data.charts, grid) };
  const commanderOf = (side: SideName): CommanderData | null =>
    data.commanders.find((c) => c.side === side) ?? null;
  const forward = (side: SideName): Facing => (data.sides[side].edge === 'south' ? NORTH : SOUTH);
  return {
    ...stage,
    charts: data.charts,
    lines: new Lines(),
    pathfinder: new Pathfinder(grid),
    commanders: [commanderOf('french'), commanderOf('allied')],
    forward: [forward('french'), forward('allied')],
    scenarios: data.scenarios.map((scenario) => stageScenario(stage, scenario)),
  };
}

export function scenarioOf(battle: Battle, id: string): Scenario | undefined {
  return battle.scenarios.find((scenario) => scenario.id === id);
}

/** The hour at which a turn starts (0.1). */
export function hourOf(battle: Battle, turn: number): number {
  return (battle.data.turnOneHour + turn - 1) % 24;
}
