import { isDeepStrictEqual } from 'node:util';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import type { PlayerName } from '../../src/ai/index.ts';
import { playForLuck } from '../../src/ai/luck.ts';
import { FRENCH, sideNamed, SIDES, type Side } from '../../src/battle/index.ts';
import type { Fixture } from '../../src/lab/arena.ts';
import type { Action, GameEvent } from '../../src/rules/index.ts';
import { loadEngine, PRESENT } from './engines.ts';

export interface Job extends Fixture {
  /** The opponent's engine. It plays at its full effort. */
  readonly folder: string;
}

export interface Result {
  readonly margin: number;
  /** What the dice and the cup gave the player, beyond their odds. */
  readonly luck: number;
  /** Both lists have the player's figure, then the opponent's. */
  readonly milliseconds: number[];
  readonly activations: number[];
}

/** Each engine keeps its own game, and every action is played in both. They must agree to the end. */
export default async function play(job: Job): Promise<Result> {
  const side = sideNamed(job.side);
  const contestants = [PRESENT, await loadEngine(job.folder)].map(({ ai, battle, rules }, index) => {
    const loaded = battle.standardBattle();
    const events: GameEvent[] = [];
    const chance = new rules.SeededChance(rules.seedFrom(job.seed));
    const game = rules.newGame(loaded, battle.scenarioOf(loaded, job.scenario)!, chance, events);
    const own = (index === 0 ? side : 1 - side) as Side;
    const random = rules.Random.from(`${battle.SIDE_NAMES[own]} ${job.seed}`);
    const player = ai.PLAYERS[(index === 0 ? job.player : job.opponent) as PlayerName](random, {
      effort: index === 0 ? job.effort : 1,
    });
    const decide = (): Action =>
      player.decide(rules.viewOf(game, own), own, () => events.filter((event) => rules.isSeenBy(event, own)));
    return { rules, game, events, own, decide, milliseconds: 0 };
  });

  const [{ rules, game, events }, other] = contestants;
  const evaluation = new Evaluation(game, networksOf());
  const random = rules.Random.from(`luck ${job.seed}`);
  let luck = 0;
  while (!rules.isOver(game)) {
    const deciding = contestants.find(({ own }) => own === rules.deciders(game)[0])!;
    const start = performance.now();
    const action = deciding.decide();
    deciding.milliseconds += performance.now() - start;
    if (rules.refusalOf(game, deciding.own, action) || other.rules.apply(other.game, deciding.own, action))
      throw new Error(`Refused: ${JSON.stringify(action)}`);
    for (const part of playForLuck(game, deciding.own, action, evaluation, random)) luck += part;
  }
  if (!isDeepStrictEqual(events, other.events))
    throw new Error(`The engines parted in the game "${job.seed}"`);

  const points = rules.pointsOf(game);
  const activations = SIDES.map(
    (each) =>
      events.filter(
        (event) =>
          event.type === 'marker' &&
          event.activates !== null &&
          game.battle.markers[event.marker].side === each,
      ).length,
  );
  return {
    margin: points[side] - points[other.own],
    luck: side === FRENCH ? luck : -luck,
    milliseconds: contestants.map(({ milliseconds }) => milliseconds),
    activations: contestants.map(({ own }) => activations[own]),
  };
}
