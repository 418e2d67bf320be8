import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf, type Learned } from '../../src/ai/evaluation/networks.ts';
import { LEVELS, type Level } from '../../src/ai/index.ts';
import { playForLuck } from '../../src/ai/luck.ts';
import type { Player } from '../../src/ai/player.ts';
import { Recruit } from '../../src/ai/recruit.ts';
import { SIDES } from '../../src/battle/index.ts';
import {
  apply,
  deciders,
  isOver,
  isSeenBy,
  newGame,
  Random,
  viewOf,
  type Game,
  type GameEvent,
} from '../../src/rules/index.ts';
import { Battles } from './battles.ts';
import { Explorer } from './explorer.ts';
import { traceOf, type Played, type Trace } from './trace.ts';

export interface Job {
  readonly number: number;
  readonly learned: Learned;
  /** The search's budget for each activation; with 0, the scripts play. */
  readonly evaluations: number;
  /** If given, this level plays both sides with the shipped networks and no slips. */
  readonly level?: Level;
  /** Given for a game that has been played already, and is only to be traced. */
  readonly played?: Played;
}

const battles = new Battles();
/** In one game in this many, one side plays by script, so that the networks also see a rash opponent's positions. */
const SCRIPTED = 10;

function startOf(number: number, events: GameEvent[] | null = null): Game {
  const { battle, scenario, dice } = battles.of(number);
  return newGame(battle, scenario, Random.from(dice), events);
}

function play({ number, learned, evaluations, level }: Job): Played {
  const events: GameEvent[] = [];
  const game = startOf(number, events);
  const players = SIDES.map((side): Player => {
    const random = Random.from(`training ${side} ${number}`);
    if (level) return LEVELS[level](random);
    const isScripted = evaluations === 0 || (number >> 1) % (2 * SCRIPTED) === side;
    return isScripted
      ? new Recruit(random)
      : new Explorer(random, { evaluations, networks: networksOf(learned) });
  });
  const evaluation = new Evaluation(game, networksOf(learned));
  const random = Random.from(`training luck ${number}`);
  const played: Played[number][] = [];
  while (!isOver(game)) {
    const [side] = deciders(game);
    const action = players[side].decide(viewOf(game, side), side, () =>
      events.filter((event) => isSeenBy(event, side)),
    );
    const [combat, after] = playForLuck(game, side, action, evaluation, random).map((luck) =>
      Number(luck.toFixed(3)),
    );
    played.push([side, action, combat, after]);
  }
  return played;
}

/** A kept game may no longer replay after a change to the rules or the battle. */
function stillPlays(number: number, played: Played): boolean {
  const game = startOf(number);
  return played.every(([side, action]) => !apply(game, side, action)) && isOver(game);
}

/** A kept game that no longer plays to its end has no trace. */
export default function run(job: Job): { played: Played; trace: Trace | null } {
  if (job.played && !stillPlays(job.number, job.played)) return { played: job.played, trace: null };
  const played = job.played ?? play(job);
  const game = startOf(job.number);
  return { played, trace: traceOf(game, played, new Evaluation(game, networksOf(job.learned))) };
}
