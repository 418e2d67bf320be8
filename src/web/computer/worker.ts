// First, since the other modules make their schemas as they load.
import '../jitless.ts';
import { expose } from 'comlink';
import { LEVELS, type Level, type Player } from '../../ai/index.ts';
import { readBattle, scenarioOf, type BattleData, type Side } from '../../battle/index.ts';
import { freshSeed, Random, type Action, type View } from '../../rules/index.ts';

/** A view less its battle, which is sent once. */
export type Sight = Omit<View, 'battle' | 'scenario'>;

/** Thinks for one game. It is sent views alone, and its random streams owe nothing to the game's seed. */
class Mind {
  private readonly stage: Pick<View, 'battle' | 'scenario'>;
  private readonly players = new Map<Side, Player>();

  constructor(data: BattleData, scenario: string) {
    const battle = readBattle(data);
    this.stage = { battle, scenario: scenarioOf(battle, scenario)! };
  }

  /** Takes a lock for the rest of the worker's life. False if it cannot: a page served over plain HTTP has none. */
  hold(lock: string): Promise<boolean> {
    return new Promise<boolean>((held, refused) => {
      navigator.locks.request(lock, () => new Promise(() => held(true))).catch(refused);
    }).catch(() => false);
  }

  /** A seated player keeps its plan from one action to the next; advice starts afresh, since it may be ignored. */
  decide(level: Level, sight: Sight, side: Side, seated: boolean): Action {
    const player =
      (seated && this.players.get(side)) || LEVELS[level](Random.from(freshSeed()), { capped: true });
    if (seated) this.players.set(side, player);
    return player.decide({ ...sight, ...this.stage }, side);
  }
}

export type { Mind };
expose(Mind);
