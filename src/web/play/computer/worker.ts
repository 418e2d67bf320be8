// First, since the other modules make their schemas as they load.
import '../../kit/zod-without-eval.ts';
import { expose } from 'comlink';
import { LEVELS, type Level, type Player } from '../../../ai/index.ts';
import { Subordinate, type Proposal, type ProposalRequest } from '../../../ai/subordinates/subordinate.ts';
import { readBattle, scenarioOf, type BattleData, type BySide, type Side } from '../../../battle/index.ts';
import type { Action, GameEvent, View } from '../../../rules/index.ts';
import { randomFor } from './seeds.ts';

/** A view less its battle, which is sent once. */
export type BareView = Omit<View, 'battle' | 'scenario'>;

/** How a side's events differ from those sent before. */
export interface EventsSince {
  readonly kept: number;
  readonly added: readonly GameEvent[];
}

/** What runs in the worker, for one game. It is sent only views, events and a seed that tells nothing of the dice. */
class WorkerApi {
  private readonly battleAndScenario: Pick<View, 'battle' | 'scenario'>;
  private readonly players = new Map<Side, Player>();
  private readonly subordinate = new Subordinate();
  private readonly events: BySide<GameEvent[]> = [[], []];
  private readonly seed: string;

  constructor(data: BattleData, scenario: string, seed: string) {
    this.seed = seed;
    const battle = readBattle(data);
    this.battleAndScenario = { battle, scenario: scenarioOf(battle, scenario)! };
  }

  /** Takes a lock for the rest of the worker's life. False if it cannot: a page served over plain HTTP has none. */
  holdLock(lock: string): Promise<boolean> {
    return new Promise<boolean>((held, refused) => {
      navigator.locks.request(lock, () => new Promise(() => held(true))).catch(refused);
    }).catch(() => false);
  }

  /** A seated player remembers its moves from one action to the next; advice starts afresh, since it may be ignored. */
  decide(level: Level, bareView: BareView, side: Side, news: EventsSince, seated: boolean): Action {
    const events = this.updateEvents(side, news);
    const player =
      (seated && this.players.get(side)) || LEVELS[level](randomFor(side, this.seed), { capped: true });
    if (seated) this.players.set(side, player);
    return player.decide({ ...bareView, ...this.battleAndScenario }, side, () => events);
  }

  propose(bareView: BareView, side: Side, news: EventsSince, request: ProposalRequest): Proposal | null {
    const events = this.updateEvents(side, news);
    return this.subordinate.propose({ ...bareView, ...this.battleAndScenario }, side, request, () => events);
  }

  private updateEvents(side: Side, { kept, added }: EventsSince): GameEvent[] {
    return (this.events[side] = [...this.events[side].slice(0, kept), ...added]);
  }
}

export type { WorkerApi };
expose(WorkerApi);
