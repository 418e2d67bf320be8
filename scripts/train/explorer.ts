import type { Doctrine } from '../../src/ai/judgement/mission.ts';
import { RandomPlayer } from '../../src/ai/random.ts';
import type { MovementToPlan } from '../../src/ai/recruit.ts';
import { ableUnits } from '../../src/ai/scripts/activation-facts.ts';
import { concerns, replayLegal, type Moves } from '../../src/ai/search/moves.ts';
import { Searcher } from '../../src/ai/searcher.ts';
import { FACINGS, type Side } from '../../src/battle/index.ts';
import {
  apply,
  decisionOf,
  destinations,
  PASS,
  refusalOf,
  type Action,
  type Situation,
} from '../../src/rules/index.ts';

/** How seldom each is made at random: a side's orders, its reserves, a pick, and one unit's move in an activation. */
const ONE_IN = { orders: 6, reserves: 3, pick: 5, move: 5 };

/** The searcher, with slips on purpose. The networks learn what a bad choice costs only by seeing some. */
export class Explorer extends Searcher {
  protected override choose(view: Situation, side: Side, doctrine: Doctrine): Action {
    const random = this.randomAt(view, side).fork();
    const { kind } = decisionOf(view)!;
    const atRandom = (): Action => new RandomPlayer(random).decide(view, side);
    if (kind === 'pick' && random.below(ONE_IN.pick) === 0) return atRandom();
    const action = super.choose(view, side, doctrine);
    if (action.type !== 'orders') return action;
    const drawn = atRandom() as typeof action;
    const { reserves } = random.below(ONE_IN.reserves) === 0 ? drawn : action;
    return { ...(random.below(ONE_IN.orders) === 0 ? drawn : action), reserves };
  }

  protected override planMoves(step: MovementToPlan): Moves {
    const {
      start,
      facts: { side },
      random,
    } = step;
    const planned = super.planMoves(step);
    if (random.below(ONE_IN.move) > 0) return planned;
    const unit = random.pick(ableUnits(start));
    const { game, moves } = replayLegal(
      start,
      side,
      planned.filter((action) => !concerns(start, action, unit)),
    );
    const hexes = destinations(game, [unit]);
    if (hexes.length === 0) return planned;
    // Near where it would have gone, so that the slip is one that a player might make.
    const meant = replayLegal(start, side, planned).game.position;
    const near = hexes.filter(
      (hex) => meant.hex[unit] < 0 || start.battle.grid.distance(hex, meant.hex[unit]) <= 2,
    );
    const facing = (meant.facing[unit] + random.pick([0, 0, 0, 1, 5, 2, 4])) % FACINGS.length;
    const slip: Action = {
      type: 'move',
      units: [unit],
      to: random.pick(near.length > 0 ? near : hexes),
      facing,
    };
    return apply(game, side, slip) || refusalOf(game, side, PASS) ? planned : [...moves, slip];
  }
}
