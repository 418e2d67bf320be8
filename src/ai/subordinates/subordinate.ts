import type { Hex, Side, Unit } from '../../battle/index.ts';
import {
  ACTED,
  apply,
  chanceToWin,
  decisionOf,
  declaredAttack,
  initiativeTest,
  isMarked,
  isSpecial,
  PASS,
  profileOf,
  Random,
  refusalOf,
  sampleGame,
  shockOdds,
  shockOptions,
  TESTED,
  type Action,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import type { Doctrine } from '../judgement/mission.ts';
import type { SeenEvents } from '../player.ts';
import { CAPTAIN } from '../players.ts';
import { factsOfActivation } from '../scripts/activation-facts.ts';
import { answer } from '../scripts/answer.ts';
import { bestShocks } from '../scripts/combat.ts';
import { specialTestFor } from '../scripts/command.ts';
import { replayLegal, type Moves } from '../search/moves.ts';
import { Searcher } from '../searcher.ts';
import { delegationOf, unitsDeciding, type Delegations, type GivenMission } from './delegation.ts';
import { asIfDone, atCombatStep, narrowedTo } from './hypothetical.ts';
import { allowsAttack, demandsAttack, isOnItsWay, missionFrom } from './missions.ts';

/** A subordinate told to take a hex attacks it from this chance of winning, even if the search would rather not. */
const FAIR_CHANCE = 0.4;

/** What a subordinate means to do at a decision. */
export interface Proposal {
  /** What accepting the proposal plays: moves that roll no die, or one action. */
  readonly gesture: readonly Action[];
  /** All the moves that are left to make. */
  readonly moves: Moves;
  /** The tests or shots of this step, or the attacks that follow the moves, as far as he can foresee them. */
  readonly rolls: readonly Action[];
}

export interface ProposalRequest {
  readonly delegations: Delegations;
  /**
   * The moves already proposed for this step. The subordinate keeps those that the player's own moves have left
   * legal.
   */
  readonly proposed: Moves | null;
}

/** What a subordinate works from at one decision. */
interface DecisionContext {
  readonly side: Side;
  readonly doctrine: Doctrine;
  /**
   * Whether a unit is handed over and may act. Under a marker that obliges it to shock, it needs a mission to attack,
   * or none.
   */
  readonly isFree: (unit: Unit) => boolean;
  readonly missionOf: (unit: Unit) => GivenMission | null;
  /** Whether a unit's mission, if it has one, lets it attack a hex. */
  readonly mayJoin: (s: Situation, unit: Unit, target: Hex) => boolean;
}

/** Commands the formations that a player has handed over, as the captain would, from that player's view alone. */
export class Subordinate extends Searcher {
  /** The seed is fixed, so that a reload or an undo brings the same proposal back. */
  constructor() {
    super(Random.from('subordinate'), { evaluations: CAPTAIN.evaluations });
  }

  /** Null if no deciding formation is handed over, or if all that is left to do is for formations moved by hand. */
  propose(
    view: Situation,
    side: Side,
    { delegations, proposed }: ProposalRequest,
    history?: SeenEvents,
  ): Proposal | null {
    const isHis = (unit: Unit): boolean => delegationOf(view, delegations, unit) !== undefined;
    const units = unitsDeciding(view);
    if (!units.some(isHis)) return null;
    const missionOf = (unit: Unit): GivenMission | null =>
      delegationOf(view, delegations, unit)?.mission ?? null;
    const isSpared = (unit: Unit): boolean =>
      profileOf(view).mustShock &&
      (missionOf(unit)?.kind ?? 'attack') !== 'attack' &&
      !isMarked(view, unit, TESTED | ACTED);
    const context: DecisionContext = {
      side,
      isFree: (unit) => isHis(unit) && !isSpared(unit),
      missionOf,
      mayJoin: (s, unit, target) => {
        const mission = missionOf(unit);
        return !mission || allowsAttack(s, unit, target, mission);
      },
      doctrine: (s, own, formation) => {
        const given = own === side && delegations.get(formation)?.mission;
        return given
          ? missionFrom(s, own, formation, given)
          : this.doctrineAt(view, side, history)(s, own, formation);
      },
    };
    if (view.play.attack) return { gesture: [this.inAttack(view, context)], moves: [], rolls: [] };

    const proposal = this.inStep(view, context, proposed);
    if (proposal.gesture.length > 0) return proposal;
    if (!units.every(isHis)) return null;
    const end = refusalOf(view, side, PASS) ? answer(view, side, context.doctrine) : PASS;
    return { ...proposal, gesture: [end] };
  }

  /** The proposal outside an attack. Its gesture is empty if all that is left is to end the step. */
  private inStep(view: Situation, context: DecisionContext, proposed: Moves | null): Proposal {
    const { side } = context;
    const isMoving = decisionOf(view)!.kind === 'move';
    const rolls = this.rollsFrom(view, context);
    if (!isMoving || rolls.length > 0) return { gesture: rolls.slice(0, 1), moves: [], rolls };

    const game = sampleGame(view, this.randomAt(view, side));
    const { activation } = game.play;
    const moves: Action[] = [];
    let undoable = 0;
    for (const move of this.movesIn(view, context, proposed)) {
      const isOpen = game.barrier === 0;
      if (apply(game, side, move)) continue;
      moves.push(move);
      // A move that shows a unit's orders must be the last of its gesture.
      if (isOpen) undoable = moves.length;
    }
    const mayAttack = game.play.activation === activation && !game.play.attack;
    const attacks = mayAttack
      ? this.rollsFrom(atCombatStep({ ...game, secrets: view.secrets }), context)
      : [];
    return { gesture: moves.slice(0, undoable), moves, rolls: attacks };
  }

  private movesIn(
    view: Situation,
    { side, doctrine, isFree }: DecisionContext,
    proposed: Moves | null,
  ): Moves {
    const random = this.randomAt(view, side);
    const { game, moves } = replayLegal(sampleGame(view, random), side, proposed ?? []);
    if (decisionOf(game)?.kind !== 'move' || game.play.played.length > view.play.played.length) return moves;
    const start = narrowedTo(game, isFree);
    // A move by hand may have left one that the rules require, as of a reinforcement whose hex has been taken.
    if (proposed && !refusalOf(start, side, PASS)) return moves;
    return [
      ...moves,
      ...this.planMoves({ start, facts: factsOfActivation(start, side, doctrine), doctrine, random }),
    ];
  }

  /** Each test, shot or attack of the step in turn, supposing that the last changed nothing. */
  private rollsFrom(view: Situation, context: DecisionContext): Action[] {
    const rolls: Action[] = [];
    for (let s = view; ;) {
      const action = this.nextRoll(s, context);
      if (action.type === 'pass' || refusalOf(s, context.side, action)) return rolls;
      rolls.push(action);
      s = asIfDone(s, action);
    }
  }

  private nextRoll(s: Situation, context: DecisionContext): Action {
    const { side, doctrine, isFree, missionOf } = context;
    const { kind } = decisionOf(s)!;
    if (kind === 'combat') return this.nextAttack(narrowedTo(s, isFree), context);
    const isKeen = (unit: Unit): boolean => {
      const mission = missionOf(unit);
      if (!mission || mission.kind === 'attack') return true;
      // Guns that fire lose ground on a march; troops at their posts have no use for the move that a test would win.
      if (kind === 'fire' && !isSpecial(s)) return !isOnItsWay(s, unit, mission) || mission.kind === 'hold';
      return kind === 'fire' || initiativeTest(s, unit).units.some((each) => isOnItsWay(s, each, mission));
    };
    const own = narrowedTo(s, (unit) => isFree(unit) && (kind === 'move' || isKeen(unit)));
    return kind === 'move' ? (specialTestFor(own, side) ?? PASS) : answer(own, side, doctrine);
  }

  /** The captain's choice, if the missions allow it. An attack that the rules demand is made whatever they say. */
  private nextAttack(s: Situation, { side, doctrine, missionOf, mayJoin }: DecisionContext): Action {
    if (refusalOf(s, side, PASS)) return this.choose(s, side, doctrine);
    const options = shockOptions(s);
    const willing = narrowedTo(s, (unit) =>
      options.some(({ able, target }) => able.includes(unit) && mayJoin(s, unit, target)),
    );
    const open = bestShocks(willing).filter(({ action: { units, target } }) =>
      units.every((unit) => mayJoin(s, unit, target)),
    );
    if (open.length === 0) return PASS;
    const chosen = this.choose(willing, side, doctrine);
    if (chosen.type === 'shock' && chosen.units.every((unit) => mayJoin(s, unit, chosen.target)))
      return chosen;
    const wanted = open.filter(({ action: { units, target }, gain }) => {
      if (chosen.type === 'shock' && gain > 0) return true;
      const chance = chanceToWin(shockOdds(s, declaredAttack(s, units, target)));
      const missions = units.flatMap((unit) => missionOf(unit) ?? []);
      return chance >= FAIR_CHANCE && missions.some((it) => demandsAttack(s, side, target, it));
    });
    return best(wanted, ({ gain }) => gain)?.action ?? PASS;
  }

  /** A mission that seeks no fight follows up no success, and a garrison does not leave its hex to counter-attack. */
  private inAttack(view: Situation, { side, doctrine, mayJoin }: DecisionContext): Action {
    const action = this.choose(view, side, doctrine);
    if ((action.type !== 'shock' && action.type !== 'advance') || refusalOf(view, side, PASS)) return action;
    const target = action.type === 'shock' ? action.target : action.to;
    return action.units.every((unit) => mayJoin(view, unit, target)) ? action : PASS;
  }
}
