import { followPlans, PLAYERS, type MarkerPlans, type PlayerName } from '../ai/index.ts';
import {
  ALLIED,
  FRENCH,
  SIDE_NAMES,
  scenarioOf,
  type Battle,
  type Side,
  type SideName,
} from '../battle/index.ts';
import { resultOf, type GameRecord, type Result } from '../record/index.ts';
import { countUnits, ELIMINATED, pointsOf, Random, seedFrom } from '../rules/index.ts';
import { playOut, Table } from '../table/index.ts';

/** What a game between computer players is played with, apart from its seed. */
export interface Match {
  readonly scenario: string;
  readonly french: PlayerName;
  readonly allied: PlayerName;
  /** The share of their evaluations that searching players get. */
  readonly effort: number;
  readonly plans?: MarkerPlans;
}

export interface GameOutcome {
  readonly seed: string;
  readonly winner: Result;
  readonly points: Record<SideName, number>;
  /** Each side's own lost units. */
  readonly eliminated: Record<SideName, number>;
  /** By objective hex. */
  readonly control: Record<string, SideName>;
  readonly actions: number;
}

/** The seed of a run's nth game, counted from 0. A run of one game with that seed plays it again. */
export function seedOfGame(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}-${index + 1}`;
}

/** Plays a whole game. The dice and each player have streams of their own, all fixed by the seed. */
export function playGame(battle: Battle, match: Match, seed: string): GameRecord {
  const table = Table.start(battle, scenarioOf(battle, match.scenario)!, seedFrom(seed));
  const [french, allied] = SIDE_NAMES.map((side) =>
    followPlans(PLAYERS[match[side]](Random.from(`${side} ${seed}`), match), match.plans ?? {}),
  );
  playOut(table, [french, allied]);
  return table.record;
}

export function outcomeOfGame({ game, entries }: GameRecord, seed: string): GameOutcome {
  const { battle, scenario, position } = game;
  const bySide = (value: (side: Side) => number): Record<SideName, number> => ({
    french: value(FRENCH),
    allied: value(ALLIED),
  });
  const points = pointsOf(game);
  return {
    seed,
    winner: resultOf(game),
    points: bySide((side) => points[side]),
    eliminated: bySide((side) => countUnits(game, side, ELIMINATED)),
    control: Object.fromEntries(
      scenario.objectives.map(({ hex }, objective) => [
        battle.grid.name(hex),
        SIDE_NAMES[position.control[objective]],
      ]),
    ),
    actions: entries.length,
  };
}
