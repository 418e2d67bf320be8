import type { Path } from '../faults.ts';
import { Grid } from '../grid.ts';
import { buildGround, type Ground } from '../ground.ts';
import type { BattleData } from '../schema/battle.ts';
import type { ScenarioData } from '../schema/scenario.ts';
import { BARRED, COMMANDER, NO_HEX, POINT, SIDE_NAMES, type SideName } from '../vocabulary.ts';
import type { PlacedCounter } from './counters.ts';
import type { Findings } from './findings.ts';
import { hasSoundGrid } from './located.ts';

interface MapContext {
  readonly findings: Findings;
  readonly grid: Grid;
  readonly ground: Ground;
}

function checkPlacement(
  { findings, grid, ground }: MapContext,
  { id, hex, turn, hexPath, counter }: PlacedCounter,
): void {
  const at = grid.parse(hex);
  if (at === NO_HEX) return;
  const cost = ground.entryCost[counter.mover][at];
  const values = { id, hex, terrain: ground.terrain[at] };
  const spoils = { severity: 'spoils', hexes: [hex] } as const;
  if (cost >= BARRED)
    findings.report(hexPath, turn === 0 ? 'impassableSetUp' : 'impassableEntry', values, spoils);
  else if (turn > 0 && counter.movement !== null && cost > counter.movement * POINT)
    findings.report(
      hexPath,
      'costlyEntry',
      { id, hex, cost: cost / POINT, movement: counter.movement },
      spoils,
    );
  else if (ground.stepCost[counter.mover].subarray(at * 6, at * 6 + 6).every((step) => step >= BARRED)) {
    // A garrison may be meant to stay where it is set up; a reinforcement is not.
    findings.report(
      hexPath,
      'walledIn',
      { id, hex },
      { ...spoils, severity: turn === 0 ? 'warning' : 'spoils' },
    );
  }
}

/** By hex: a bit for each arm of a side that could walk there, given time and no enemy. */
function reachOf(
  { grid, ground }: MapContext,
  scenario: ScenarioData,
  placed: readonly PlacedCounter[],
  side: SideName,
): Uint8Array {
  const bans = scenario.bans.filter((ban) => ban.side === side && ban.untilTurn >= scenario.lastTurn);
  const banned = new Set(bans.map(({ column }) => column));
  const reach = new Uint8Array(grid.size);
  ground.stepCost.slice(0, COMMANDER).forEach((costs, arm) => {
    const units = placed.filter(({ counter }) => counter.side === side && counter.mover === arm);
    const open = units.map(({ hex }) => grid.parse(hex)).filter((hex) => hex !== NO_HEX);
    const bit = 1 << arm;
    for (const hex of open) reach[hex] |= bit;
    for (const hex of open) {
      for (let step = hex * 6; step < hex * 6 + 6; step++) {
        const next = grid.neighbours[step];
        if (costs[step] >= BARRED || reach[next] & bit || banned.has(grid.column(next))) continue;
        reach[next] |= bit;
        open.push(next);
      }
    }
  });
  return reach;
}

function checkObjectives(
  context: MapContext,
  scenario: ScenarioData,
  placed: readonly PlacedCounter[],
  at: Path,
): void {
  const { findings, grid } = context;
  const inTime = placed.filter(({ turn }) => turn <= scenario.lastTurn);
  for (const side of SIDE_NAMES) {
    const reach = reachOf(context, scenario, inTime, side);
    // A side without units has a fault of its own.
    if (!reach.some(Boolean)) continue;
    scenario.victory.objectives.forEach(({ hex, holder }, i) => {
      if (holder === side || grid.parse(hex) === NO_HEX || reach[grid.parse(hex)]) return;
      const path = [...at, 'victory', 'objectives', i];
      findings.report(path, 'unreachable', { hex, side }, { severity: 'spoils', hexes: [hex] });
    });
  }
}

/**
 * Whether the ground lets each counter on, and each side reach what it must take. The turns that it would take are
 * not counted.
 */
export function checkReachability(
  findings: Findings,
  data: BattleData,
  placedByScenario: readonly (readonly PlacedCounter[])[],
): void {
  const charts = ['terrain', 'hexsides', 'slope', 'roads'];
  const isSound =
    charts.every((chart) => findings.isSound('charts', chart)) && !findings.isLost('map', 'roads');
  if (!isSound || !hasSoundGrid(findings)) return;
  const grid = new Grid(data.map);
  const context = { findings, grid, ground: buildGround(data.map, data.charts, grid) };
  data.scenarios.forEach((scenario, i) => {
    for (const placement of placedByScenario[i]) checkPlacement(context, placement);
    if (findings.isSound('scenarios', i, 'lastTurn'))
      checkObjectives(context, scenario, placedByScenario[i], ['scenarios', i]);
  });
}
