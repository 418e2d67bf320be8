import type { Side } from '../battle/index.ts';
import {
  activationKey,
  applyLegal,
  decisionOf,
  PASS,
  Random,
  refusalOf,
  sampleGame,
  type Action,
  type EventOf,
  type Game,
  type Situation,
} from '../rules/index.ts';
import type { Doctrine } from './judgement/mission.ts';
import { doctrineOf } from './plan/missions.ts';
import { planEventOf } from './plan/plan-event.ts';
import { plansOf, planForTurn } from './plan/planner.ts';
import type { SeenEvents, Player } from './player.ts';
import { haveMovedAlike, movesLeft, startOfMovement } from './resume.ts';
import { factsOfActivation, type ActivationFacts } from './scripts/activation-facts.ts';
import { answer } from './scripts/answer.ts';
import { specialTestFor } from './scripts/command.ts';
import { scriptedMoves } from './scripts/movement.ts';
import type { Moves } from './search/moves.ts';

/** Changes the missions that a plan gives. */
export type DoctrineChange = (planned: Doctrine) => Doctrine;

/** A movement step to be planned. */
export interface MovementToPlan {
  /** A determinisation: one full game, with sampled secrets, that agrees with the view. */
  readonly start: Game;
  readonly facts: ActivationFacts;
  readonly doctrine: Doctrine;
  readonly random: Random;
}

interface Planned {
  readonly moment: string;
  readonly doctrine: Doctrine;
  readonly event: EventOf<'armyPlan'>;
}

/** What is left of a movement step. */
interface Movement {
  readonly moment: string;
  /** The game as the moves given so far should have left it. */
  readonly expected: Game;
  readonly moves: Action[];
}

/**
 * Keeps an army plan, and plays it by script; the other levels extend it. A choice depends on the seed, the view and
 * the history alone, so a reload does not change it.
 */
export class Recruit implements Player {
  private readonly seed: number;
  private readonly changeDoctrine: DoctrineChange;
  private planned: Planned | null = null;
  private movement: Movement | null = null;

  constructor(random: Random, changeDoctrine: DoctrineChange = (planned) => planned) {
    this.seed = random.copy().below(2 ** 31);
    this.changeDoctrine = changeDoctrine;
  }

  decide(view: Situation, side: Side, history?: SeenEvents): Action {
    const doctrine = this.doctrineAt(view, side, history);
    if (decisionOf(view)!.kind !== 'move') return this.choose(view, side, doctrine);
    return specialTestFor(view, side) ?? this.nextMove(view, side, doctrine, history);
  }

  planAt(view: Situation, side: Side, history: SeenEvents): EventOf<'armyPlan'> | undefined {
    return decisionOf(view)!.kind === 'deploy' ? undefined : this.plannedAt(view, side, history).event;
  }

  protected doctrineAt(view: Situation, side: Side, history?: SeenEvents): Doctrine {
    return this.plannedAt(view, side, history).doctrine;
  }

  /** Any decision but a move. */
  protected choose(view: Situation, side: Side, doctrine: Doctrine): Action {
    return answer(view, side, doctrine);
  }

  protected planMoves({ start, facts }: MovementToPlan): Moves {
    return scriptedMoves(start, facts);
  }

  /** A random stream fixed by the seed and the point reached in the game, so that it survives a reload. */
  protected randomAt(s: Situation, side: Side): Random {
    const { played, activation, stack } = s.play;
    const done = activation?.marks.reduce((sum, marks) => sum + marks, 0);
    return Random.from([this.seed, side, s.position.turn, played.length, stack.length, done].join());
  }

  /** The plan is worked out once a turn, and cached. */
  private plannedAt(view: Situation, side: Side, history?: SeenEvents): Planned {
    const moment = `${side} ${view.position.turn} ${decisionOf(view)!.kind === 'deploy'}`;
    if (this.planned?.moment !== moment) {
      const plan =
        plansOf(view, side, history?.() ?? [], this.seed).at(-1) ?? planForTurn(view, side, null, this.seed);
      this.planned = {
        moment,
        doctrine: this.changeDoctrine(doctrineOf(plan)),
        event: planEventOf(plan, side),
      };
    }
    return this.planned;
  }

  /** A movement step is planned whole, since the enemy stands still during it. */
  private nextMove(view: Situation, side: Side, doctrine: Doctrine, history?: SeenEvents): Action {
    const moment = activationKey(view);
    // A caller may have played something else than it was given.
    if (this.movement?.moment !== moment || !haveMovedAlike(this.movement.expected, view)) {
      const moves = [...this.movesFrom(view, side, doctrine, history)];
      this.movement = { moment, expected: sampleGame(view, this.randomAt(view, side)), moves };
    }
    const next = this.movement.moves.shift() ?? PASS;
    const action = refusalOf(view, side, next) ? answer(view, side, doctrine) : next;
    if (action.type !== 'pass') applyLegal(this.movement.expected, side, action);
    return action;
  }

  private movesFrom(view: Situation, side: Side, doctrine: Doctrine, history?: SeenEvents): Moves {
    const stepFrom = (s: Situation): { start: Game; moves: Moves } => {
      const random = this.randomAt(s, side);
      const start = sampleGame(s, random);
      return {
        start,
        moves: this.planMoves({
          start,
          facts: factsOfActivation(start, side, doctrine),
          doctrine,
          random,
        }),
      };
    };
    // In the middle of a step, it plans again from the step's start, and keeps that plan if it matches the moves made
    // so far.
    const before = history && startOfMovement(view, history);
    return (before && movesLeft(view, side, stepFrom(before))) ?? stepFrom(view).moves;
  }
}
