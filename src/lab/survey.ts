import { SIDES, type Battle, type BySide, type Scenario } from '../battle/index.ts';
import { INCIDENTS } from './incidents.ts';
import type { Observation } from './observation.ts';
import { Mean, Ratio } from './statistics.ts';

/** The figures of many games at one moment: the set-up, or the end of a turn. */
export interface TurnFigures {
  readonly points: BySide<Mean>;
  readonly losses: BySide<Mean>;
  readonly ground: Mean;
  /** By named place: in how many games each side held it. */
  readonly held: readonly BySide<number>[];
}

/** What happened in a run's games, by turn and by hex. Its memory does not grow with the number of games. */
export class Survey {
  readonly turns: readonly TurnFigures[];
  readonly shocks = new Mean();
  readonly shocksOnLine = new Mean();
  readonly inFront = new Ratio();
  readonly inFrontOnLine = new Ratio();
  /** In the order of `INCIDENTS`. */
  readonly incidents = INCIDENTS.map(() => new Mean());
  /** By objective: in how many games each side held it at the end. */
  readonly control: readonly BySide<number>[];
  /** These are by hex, summed over the games. */
  readonly shocked: Float64Array;
  readonly shelled: Float64Array;
  readonly stepsLost: BySide<Float64Array>;

  constructor({ grid, data }: Battle, { data: { firstTurn, lastTurn }, objectives }: Scenario) {
    this.control = objectives.map(() => [0, 0]);
    this.turns = Array.from({ length: lastTurn - firstTurn + 2 }, () => ({
      points: [new Mean(), new Mean()],
      losses: [new Mean(), new Mean()],
      ground: new Mean(),
      held: data.map.places.map(() => [0, 0]),
    }));
    this.shocked = new Float64Array(grid.size);
    this.shelled = new Float64Array(grid.size);
    this.stepsLost = [new Float64Array(grid.size), new Float64Array(grid.size)];
  }

  add(observation: Observation): void {
    const { snapshots, shocks, shocksOnLine, incidents, control, shocked, shelled, stepsLost } = observation;
    snapshots.forEach(({ points, losses, ground, holders }, index) => {
      const stage = this.turns[index];
      for (const side of SIDES) {
        stage.points[side].add(points[side]);
        stage.losses[side].add(losses[side]);
      }
      stage.ground.add(ground);
      holders.forEach((side, place) => {
        if (side !== null) stage.held[place][side]++;
      });
    });
    this.shocks.add(shocks.all);
    this.shocksOnLine.add(shocksOnLine.all);
    this.inFront.add(shocks.inFront, shocks.all);
    this.inFrontOnLine.add(shocksOnLine.inFront, shocksOnLine.all);
    INCIDENTS.forEach((incident, index) => this.incidents[index].add(incidents[incident]));
    control.forEach((side, objective) => this.control[objective][side]++);
    for (const hex of shocked) this.shocked[hex]++;
    for (const hex of shelled) this.shelled[hex]++;
    for (const side of SIDES) for (const hex of stepsLost[side]) this.stepsLost[side][hex]++;
  }
}
