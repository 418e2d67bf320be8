import { buildArmies, type Armies } from './armies.ts';
import { checkCoherence } from './checks/coherence.ts';
import { Findings } from './checks/findings.ts';
import { checkPlay } from './checks/play.ts';
import { checkShape } from './checks/shape.ts';
import { BattleError, isBlocking, type Fault, type Path } from './faults.ts';
import { Grid } from './grid.ts';
import { buildGround, type Ground } from './ground.ts';
import { Lines } from './lines.ts';
import { Pathfinder } from './pathfinder.ts';
import { rulesOf, type Rules } from './rules.ts';
import { buildScenario, type Scenario } from './scenario.ts';
import type { CommanderData } from './schema/armies.ts';
import { battleSchema, type BattleData } from './schema/battle.ts';
import type { Charts } from './schema/charts.ts';
import { ownArmiesOf, USUAL_ARMIES, type NamedArmies } from './sides.ts';
import { Surroundings } from './surroundings.ts';
import { NORTH, SOUTH, type BySide, type Facing, type SideName } from './vocabulary.ts';

/** A battle's data with every table worked out from it. Games share it and never change it. */
export interface Battle extends Armies {
  readonly data: BattleData;
  readonly armies: NamedArmies;
  readonly charts: Charts;
  readonly rules: Rules;
  readonly grid: Grid;
  readonly ground: Ground;
  readonly lines: Lines;
  readonly pathfinder: Pathfinder;
  readonly surroundings: Surroundings;
  readonly commanders: BySide<CommanderData | null>;
  /** The facing toward the enemy's map edge. */
  readonly forward: BySide<Facing>;
  readonly scenarios: readonly Scenario[];
}

/** As JSON; some fifty times the standard battle. */
export const MAX_BATTLE_BYTES = 2 * 1024 * 1024;

/** Checks the schema and the cross-references. The data comes back with a placeholder for each malformed value. */
function examine(
  input: unknown,
  isKnown?: (path: Path) => boolean,
): { data: BattleData; findings: Findings } {
  const findings = new Findings(input, isKnown);
  const data = checkShape(findings, battleSchema, input, []) as BattleData;
  if (!findings.hasTooManyFaults) checkCoherence(findings, data);
  return { data, findings };
}

/** Works out a battle's tables. Throws a `BattleError` that lists all that keeps it from being loaded. */
export function readBattle(input: unknown): Battle {
  const { data, findings } = examine(input);
  if (findings.faults.length > 0) throw new BattleError(findings.faults);
  return buildBattle(data);
}

export interface Checked {
  /** Null unless every fault is a mere warning. */
  readonly battle: Battle | null;
  /** Null unless every value is well formed; an editor can open it and mend the rest. */
  readonly data: BattleData | null;
  readonly faults: readonly Fault[];
}

/**
 * Lists every fault at once, including those that would only spoil a game. A new game's battle comes through here.
 * `isKnown` says where the caller has a fault of its own to report, such as a file that it could not read.
 */
export function checkBattle(input: unknown, isKnown?: (path: Path) => boolean): Checked {
  const { data, findings } = examine(input, isKnown);
  if (!findings.hasTooManyFaults) checkPlay(findings, data);
  if (new TextEncoder().encode(JSON.stringify(data)).length > MAX_BATTLE_BYTES)
    findings.list([], 'tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 });
  const { faults } = findings;
  const battle = !findings.isWellFormed || faults.some(isBlocking) ? null : buildBattle(data);
  return { battle, data: findings.isWellFormed ? data : null, faults };
}

function buildBattle(data: BattleData): Battle {
  const grid = new Grid(data.map);
  const tables = { ...buildArmies(data), data, grid, ground: buildGround(data.map, data.charts, grid) };
  const commanderOf = (side: SideName): CommanderData | null =>
    data.commanders.find((c) => c.side === side) ?? null;
  const forward = (side: SideName): Facing => (data.sides[side].edge === 'south' ? NORTH : SOUTH);
  return {
    ...tables,
    armies: ownArmiesOf(data.sides) ?? USUAL_ARMIES,
    charts: data.charts,
    rules: rulesOf(data.charts),
    lines: new Lines(),
    pathfinder: new Pathfinder(grid),
    surroundings: new Surroundings(grid),
    commanders: [commanderOf('french'), commanderOf('allied')],
    forward: [forward('french'), forward('allied')],
    scenarios: data.scenarios.map((scenario) => buildScenario(tables, scenario)),
  };
}

export function scenarioOf(battle: Battle, id: string): Scenario | undefined {
  return battle.scenarios.find((scenario) => scenario.id === id);
}

/** The hour at which a turn starts (0.1). */
export function hourOf(battle: Battle, turn: number): number {
  return (battle.data.turnOneHour + turn - 1) % 24;
}
