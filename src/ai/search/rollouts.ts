import type { Side, Unit } from '../../battle/index.ts';
import { applyLegal, decisionOf, type Game, type Random } from '../../rules/index.ts';
import type { Stage } from '../evaluation/schedule.ts';
import { makeFor, type Doctrine } from '../judgement/mission.ts';
import { marginLessOpenFlanks } from '../plan/posture.ts';
import { factsOfActivation } from '../scripts/activation-facts.ts';
import { answer } from '../scripts/answer.ts';
import type { SearchContext } from './context.ts';
import { BATCH } from './dice.ts';
import { MoveSearch } from './move-search.ts';
import { quickAttacks } from './movement.ts';
import { playAttacks, stageAtRest, stopAtRally } from './playout.ts';
import { luckOfTests } from './test-luck.ts';
import { copyInWorld, worldsOf, type World } from './worlds.ts';

/** In evaluations: what a later activation may spend on its moves, and what playing it costs besides. */
const REPLY_EVALUATIONS = 40;
const ACTIVATION = 5;

/** The missions within a rollout: none. The enemy's plan is secret, and a plan matters little to one attack. */
const AIMLESS: Doctrine = () => makeFor(0, { pull: 0, caution: 0 });

/** A choice that can be played out. */
export interface RolloutChoice {
  /** The game before it. */
  readonly from: Game;
  /** Plays the choice on a copy, at least to the end of any attack that it starts. */
  play(game: Game): void;
}

/** Runs rollouts and caches their results. All choices are tried in the same worlds (common random numbers). */
export class Rollouts {
  private readonly side: Side;
  private readonly context: Omit<SearchContext, 'doctrine'>;
  private readonly moreWorlds: () => World[];
  private readonly worlds: World[] = [];
  /** By choice, then depth, then world: the margins found so far. */
  private readonly known = new Map<RolloutChoice, number[][]>();

  /** It looks ahead only to markers, of either side, that have units near `units`. */
  constructor(start: Game, side: Side, units: readonly Unit[], context: Omit<SearchContext, 'doctrine'>) {
    this.side = side;
    this.context = context;
    this.moreWorlds = () => worldsOf(start, side, units, BATCH, context.random);
  }

  /** By world: the margin after a choice and the next `depth` markers, less the luck of the tests on the way. */
  marginsOf(choice: RolloutChoice, depth: number, batches: number): number[] {
    const { worlds, known } = this;
    const count = batches * BATCH;
    if (!known.has(choice)) known.set(choice, []);
    const margins = (known.get(choice)![depth] ??= []);
    while (worlds.length < count) worlds.push(...this.moreWorlds());
    while (margins.length < count) margins.push(this.rollOut(choice, worlds[margins.length], depth));
    return margins.slice(0, count);
  }

  private rollOut(choice: RolloutChoice, world: World, depth: number): number {
    const { side, context } = this;
    const game = copyInWorld(choice.from, side, world);
    const ahead = Math.min(depth, world.draws.length);
    choice.play(ahead === 0 ? stopAtRally(game) : game);
    const stage = depth === 0 ? stageAtRest(game) : this.playOn(game, choice.from, ahead, world.moveRandom);
    context.budget.spend(2);
    return (
      marginLessOpenFlanks(context.evaluation, game, side, stage) -
      luckOfTests(choice.from, game.events!, side)
    );
  }

  /** Ends the activation under way and plays `ahead` more, the last only to the end of its movement. */
  private playOn(game: Game, from: Game, ahead: number, moveRandom: Random): Stage {
    const { evaluation } = this.context;
    const drawn = (): number => game.play.played.length - from.play.played.length;
    while (game.play.activation && decisionOf(game)) {
      const { activation } = game.play;
      const isLast = drawn() > 0 && drawn() >= ahead;
      const hasMoved = drawn() > 0 && this.moveOn(isLast ? stopAtRally(game) : game, moveRandom.copy());
      if (isLast) return hasMoved ? 'toAttack' : 'toRally';
      if (game.play.activation !== activation) continue;
      evaluation.margin(game, activation.side, 'toAttack');
      playAttacks(game, activation.side, evaluation.attacks);
    }
    return 'toRally';
  }

  /** Plays an activation up to the end of its movement, with a short search for its attacks. False if it has no move. */
  private moveOn(game: Game, moveRandom: Random): boolean {
    const { evaluation, budget } = this.context;
    const activation = game.play.activation!;
    const { side } = activation;
    const isAt = (...kinds: string[]): boolean =>
      game.play.activation === activation && kinds.includes(decisionOf(game)?.kind ?? '');
    while (isAt('status', 'fire', 'salvo')) applyLegal(game, side, answer(game, side, AIMLESS));
    if (!isAt('move')) return false;
    const search = new MoveSearch(
      game,
      factsOfActivation(game, side, AIMLESS),
      evaluation,
      budget.of(REPLY_EVALUATIONS),
      moveRandom,
    );
    for (const action of quickAttacks(search)) applyLegal(game, side, action);
    budget.spend(ACTIVATION + REPLY_EVALUATIONS - search.budget.left);
    return true;
  }
}
