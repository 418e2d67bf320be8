import { LEVELS, type Level, type Player } from '../../src/ai/index.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { SIDES, type Side } from '../../src/battle/index.ts';
import { printedBattle } from '../../src/lab/printed.ts';
import { pointsOf, Random, seedFrom } from '../../src/rules/index.ts';
import { playOut, Table } from '../../src/table/index.ts';
import { diceOf } from './luck.ts';

export type Weights = Partial<Record<keyof typeof WEIGHTS, number>>;

/** Two sets of weights, to meet on one seed. */
export interface Duel {
  readonly level: Level;
  readonly effort: number;
  readonly up: Weights;
  readonly down: Weights;
  readonly seed: string;
  readonly pair: number;
}

/** Summed over the two games, as the weights `up` had them. */
export interface DuelResult {
  readonly margin: number;
  readonly dice: number[];
}

const battle = printedBattle();

/** Plays one seed from both sides. */
export default function playPair({ level, effort, up, down, seed, pair }: Duel): DuelResult {
  const games = SIDES.map((upSide) => {
    const scenario = battle.scenarios[pair % battle.scenarios.length];
    const table = Table.start(battle, scenario, seedFrom(`${seed} ${pair}`));
    const playerOf = (side: Side): Player => {
      const player = LEVELS[level](Random.from(`${seed} ${pair} ${side}`), { effort });
      return {
        decide(view, _, history) {
          Object.assign(WEIGHTS, side === upSide ? up : down);
          return player.decide(view, side, history);
        },
      };
    };
    playOut(table, [playerOf(0), playerOf(1)]);
    const points = pointsOf(table.record.game);
    return { margin: points[upSide] - points[1 - upSide], dice: diceOf(table.record, upSide) };
  });
  return {
    margin: games[0].margin + games[1].margin,
    dice: games[0].dice.map((value, kind) => value + games[1].dice[kind]),
  };
}
