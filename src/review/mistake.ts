import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { stopAtRally } from '../ai/search/playout.ts';
import type { Hex, Side, Unit } from '../battle/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  type Action,
  type Chance,
  type Decision,
  type Game,
  type GameEvent,
  type Situation,
} from '../rules/index.ts';
import type { MistakeReason } from './reason.ts';
import { endOfStep, unitsOf, type Suspect } from './suspect.ts';
import { afterWin, reasonOf } from './why.ts';

/** A decision, with what is needed to draw it. */
export interface DrawnDecision {
  /** Null leaves the units where they stood. */
  readonly action: Action | null;
  /** The move changes only the units' facing. */
  readonly turns: boolean;
  /** The way of each move, attack or shot. */
  readonly ways: readonly (readonly Hex[])[];
  /**
   * The situation once its units have moved, with the rest of their step. For an attack it is the one before, unless
   * the reason has `ifWon`.
   */
  readonly situation: Pick<Situation, 'position' | 'play'>;
}

export interface Mistake {
  readonly side: Side;
  /** Its index in the record. */
  readonly entry: number;
  readonly turn: number;
  readonly decision: Decision['kind'];
  /** In points. */
  readonly cost: number;
  readonly units: readonly Unit[];
  readonly played: DrawnDecision;
  readonly better: DrawnDecision;
  readonly reason: MistakeReason;
}

/** Every test is passed, so that a recoil or an advance changes nothing but where its units stand. */
const MILD_DICE: Chance = { roll: () => 0, draw: () => 0, copy: () => MILD_DICE };
const RELOCATIONS: readonly Action['type'][] = ['move', 'charge', 'recoil', 'advance', 'evade'];

function playedOn({ start, side }: Suspect, action: Action): Game {
  const game: Game = { ...stopAtRally(copyGame(start, MILD_DICE)), events: [] };
  // With no other step under it, the action is all that happens. An evasion drops the attack's roll itself.
  if (action.type !== 'evade') game.play.stack.splice(0, game.play.stack.length - 1);
  applyLegal(game, side, action);
  return game;
}

function waysOf(suspect: Suspect, action: Action | null): Hex[][] {
  const { hex } = suspect.start.position;
  if (action?.type === 'shock') return action.units.map((unit) => [hex[unit], action.target]);
  if (action?.type === 'fire') return [[hex[action.unit], action.target]];
  if (!action || !RELOCATIONS.includes(action.type)) return [];
  const events: readonly GameEvent[] = playedOn(suspect, action).events!;
  const moved = events.find((event) => event.type === 'moved');
  if (!moved) return [];
  return [
    [
      ...(moved.from === null ? [] : [moved.from]),
      ...moved.path,
      ...(action.type === 'charge' ? [action.target] : []),
    ],
  ];
}

function outcomeOf(suspect: Suspect, action: Action | null): Game {
  const { start } = suspect;
  if (decisionOf(start)!.kind === 'move') return endOfStep(suspect, action);
  if (!action || !RELOCATIONS.includes(action.type)) return start;
  return { ...start, position: playedOn(suspect, action).position };
}

export function mistakeOf(evaluation: Evaluation, suspect: Suspect, cost: number): Mistake {
  const { side, entry, start, played, better } = suspect;
  const outcomes = [outcomeOf(suspect, played), outcomeOf(suspect, better)] as const;
  const reason = reasonOf(evaluation, suspect, outcomes);
  const toDraw = (action: Action | null, { position, play }: Game): DrawnDecision => ({
    action,
    turns: action?.type === 'move' && action.to === start.position.hex[action.units[0]],
    ways: waysOf(suspect, action),
    situation: { position, play },
  });
  return {
    side,
    entry,
    turn: start.position.turn,
    decision: decisionOf(start)!.kind,
    cost,
    units: unitsOf(suspect),
    played: toDraw(played, reason.ifWon ? afterWin(suspect) : outcomes[0]),
    better: toDraw(better, outcomes[1]),
    reason,
  };
}
