import { enemyOf, type Side, type Unit } from '../../battle/index.ts';
import { unitsIn } from '../core/cells.ts';
import { hexesOf, isUnrouted, isTroops, stacksOf } from '../core/counters.ts';
import { rollDie } from '../core/dice.ts';
import type { Game } from '../core/state.ts';
import { eliminate, run } from '../results/run.ts';
import { loseSteps } from '../results/steps.ts';
import { noteCharged } from './attack.ts';
import { hexesAttacked } from './duty.ts';
import { shockResult, shockTotals } from './odds.ts';

/** 8.3: after a heavy defeat the losers lose a step, then recoil. Otherwise they recoil, then test cohesion. */
function driveBack(game: Game, side: Side, units: readonly Unit[], heavy: boolean): void {
  const { stack } = game.play;
  if (heavy) loseSteps(game, units);
  else {
    for (const unit of units) if (!isUnrouted(game, unit)) run(game, unit);
    stack.push({ kind: 'cohesion', units });
  }
  const unrouted = units.filter((unit) => isUnrouted(game, unit));
  for (const party of stacksOf(game, unrouted).reverse()) stack.push({ kind: 'recoil', side, units: party });
}

/** 8.3: rolls the attack under way and lays out its result. */
export function resolveShock(game: Game): void {
  const { play } = game;
  const attack = play.attack!;
  const { kind, side, target, others, attackers } = attack;
  if (attackers.length === 0) return;

  const { attack: strength, defence, support, modifiers, modifier } = shockTotals(game, attack);
  const roll = rollDie(game, 'attack', target);
  const total = roll + modifier;
  const result = shockResult(game.battle.charts, total);
  game.events?.push({
    type: 'shock',
    units: attackers,
    target,
    ...(others.length > 0 && { others }),
    attack: strength,
    defence,
    support,
    modifiers,
    roll,
    total,
    result,
  });
  play.attack = { ...attack, from: hexesOf(game, attackers) };
  noteCharged(game, attack.chargers);

  if (result === 'defeat' || result === 'repulse') {
    if (result === 'defeat' && kind === 'shock')
      play.stack.push({ kind: 'counterAdvance', side: enemyOf(side) });
    driveBack(game, side, attackers, result === 'defeat');
    return;
  }
  play.stack.push({ kind: 'advance', side, after: kind === 'shock' ? result : 'success' });
  const beaten: Unit[] = [];
  for (const defenders of hexesAttacked(attack).map((hex) => unitsIn(game.position, hex))) {
    if (defenders.some((unit) => isTroops(game, unit))) beaten.push(...defenders);
    else for (const unit of defenders) eliminate(game, unit, 'overrun');
  }
  if (beaten.length > 0) driveBack(game, enemyOf(side), beaten, result === 'breakthrough');
}
