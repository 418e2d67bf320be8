import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  decisionOf,
  PASS,
  refusalOf,
  shockOptions,
  type Action,
  type Attack,
  type Game,
} from '../../rules/index.ts';
import type { ForeseenAttack } from '../evaluation/attacks.ts';
import type { Stage } from '../evaluation/schedule.ts';
import { answer } from '../scripts/answer.ts';

/** Cuts a copy's stack so that it ends before the activation's rallies, and draws no further marker. */
export function stopAtRally(game: Game): Game {
  const { stack } = game.play;
  stack.splice(0, stack.findLastIndex(({ kind }) => kind === 'rally') + 1);
  return game;
}

/** The stage of a game cut by `stopAtRally`, when no attack is under way. */
export function stageAtRest(game: Game): Stage {
  const kind = decisionOf(game)?.kind;
  return !kind ? 'toRally' : kind === 'combat' ? 'toAttack' : 'toMove';
}

/** Lets the scripts finish the attack under way. */
export function finishAttack(game: Game): void {
  for (
    let step = decisionOf(game);
    step && step.kind !== 'orders' && game.play.attack;
    step = decisionOf(game)
  )
    applyLegal(game, step.side, answer(game, step.side));
}

/** A foreseen attack, by those of its units that can still make it; null if fewer than half can. */
function shockFor(game: Game, side: Side, { attackers, target }: Attack): Action | null {
  const whole: Action = { type: 'shock', units: attackers, target };
  if (!refusalOf(game, side, whole)) return whole;
  const able = shockOptions(game).find((option) => option.target === target)?.able ?? [];
  const units = attackers.filter((unit) => able.includes(unit));
  const rest: Action = { type: 'shock', units, target };
  return 2 * units.length >= attackers.length && !refusalOf(game, side, rest) ? rest : null;
}

/**
 * From the end of a movement step or between two attacks, plays the activation out: these attacks in turn, then any
 * that the rules require.
 */
export function playAttacks(game: Game, side: Side, attacks: readonly ForeseenAttack[]): void {
  const { activation } = game.play;
  const goesOn = (): boolean => game.play.activation === activation && decisionOf(game) !== null;
  const play = (action: Action | null): void => {
    if (action) applyLegal(game, side, action);
    finishAttack(game);
  };
  if (decisionOf(game)!.kind === 'move') play(PASS);
  for (const { attack } of attacks) if (goesOn()) play(shockFor(game, side, attack));
  while (goesOn()) play(refusalOf(game, side, PASS) ? answer(game, side) : PASS);
}
