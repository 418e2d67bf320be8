import { CAVALRY, enemyOf, type Hex, type Side } from '../../battle/index.ts';
import {
  firstUnit,
  inGoodOrder,
  isHeldBy,
  isUnrouted,
  NO_UNIT,
  ratingsOf,
  type Situation,
} from '../../rules/index.ts';
import type { Accumulator } from './accumulator.ts';
import type { Analysis } from './analysis.ts';
import { chanceToLeave, type ForeseenAttack } from './attacks.ts';
import { OBJECTIVE } from './inputs.ts';
import { winChanceAt } from './odds.ts';

/** The chance that one of a side's bodies that could move into a hex acts this turn or first in the next. */
function chanceToEnter({ bodies, bodiesOf, schedule }: Analysis, side: Side, hex: Hex): number {
  let none = 1;
  for (const body of bodiesOf[side])
    if (bodies[body].reach[hex] !== 0)
      none *= 1 - 0.8 * schedule.chanceToActFirst(bodies[body].formation, -1);
  return 1 - none;
}

/**
 * Notes how many moves from each objective the side's nearest unit is, and its nearest cavalry, of those that will
 * act again.
 */
export function noteDistances(s: Situation, analysis: Analysis, side: Side): void {
  const { objectives } = s.scenario;
  const moves = analysis.movesAway[side].fill(4);
  const cavalryMovesAway = analysis.cavalryMovesAway[side].fill(4);
  for (const unit of analysis.unitsOf[side]) {
    const { arm, formation } = s.battle.units[unit];
    if (!isUnrouted(s, unit) || !analysis.schedule.actsAgain(formation)) continue;
    const movement = Math.max(1, ratingsOf(s, unit).movement);
    for (let row = 0; row < objectives.length; row++) {
      const far = s.battle.grid.distance(objectives[row].hex, s.position.hex[unit]) / movement;
      if (far < moves[row]) moves[row] = far;
      if (arm === CAVALRY && far < cavalryMovesAway[row]) cavalryMovesAway[row] = far;
    }
  }
}

export function encodeObjective(
  accumulator: Accumulator,
  s: Situation,
  analysis: Analysis,
  row: number,
  attacks: readonly ForeseenAttack[],
): void {
  const { battle, scenario, position } = s;
  const { hex, points } = scenario.objectives[row];
  const side = position.control[row];
  const enemy = enemyOf(side);
  const first = isHeldBy(position, hex, side) ? firstUnit(position, hex) : NO_UNIT;
  const isEmpty = first === NO_UNIT;
  const fromEnemy = analysis.movesAway[enemy][row];
  const open = isEmpty ? chanceToEnter(analysis, enemy, hex) : 0;
  const covered = chanceToEnter(analysis, side, hex);
  let falls = 0;
  let leaves = 0;
  for (const foreseen of attacks) {
    const { attack, engages, evaded, modifier } = foreseen;
    if (attack.target === hex) falls = engages * (evaded ? 1 : winChanceAt(battle.charts, modifier));
    const guard = attack.attackers.find((unit) => position.hex[unit] === hex);
    if (guard !== undefined) leaves = chanceToLeave(s, foreseen, guard);
  }

  accumulator.setStake(row, side, points[0] + points[1]);
  const { buffer } = accumulator;
  buffer[OBJECTIVE.keyPoint] = Number(hex === analysis.keyPoint);
  buffer[OBJECTIVE.cover] = -battle.ground.effects[hex].shock / 2;
  buffer[OBJECTIVE.garrison] = isEmpty ? 0 : analysis.defences[first][0].strength / 8;
  buffer[OBJECTIVE.garrisonShaken] = Number(!isEmpty && !inGoodOrder(s, first));
  buffer[OBJECTIVE.empty] = Number(isEmpty);
  buffer[OBJECTIVE.openSoon] = open * (1 - covered / 2);
  buffer[OBJECTIVE.open] = open;
  buffer[OBJECTIVE.openToRiders] = Number(isEmpty && analysis.cavalryMovesAway[enemy][row] <= 1);
  buffer[OBJECTIVE.covered] = covered;
  buffer[OBJECTIVE.pushedSoon] = isEmpty ? 0 : analysis.pushedSoon[first];
  buffer[OBJECTIVE.pushed] = isEmpty ? 0 : analysis.pushed[first];
  buffer[OBJECTIVE.falls] = falls;
  buffer[OBJECTIVE.garrisonLeaves] = leaves;
  buffer[OBJECTIVE.fromEnemy] = Math.min(1.5, fromEnemy);
  buffer[OBJECTIVE.farFromEnemy] = fromEnemy / 4;
  buffer[OBJECTIVE.fromFriend] = Math.min(2, analysis.movesAway[side][row]) / 2;
  buffer[OBJECTIVE.friendsNear] = analysis.influence.near(side, hex);
  buffer[OBJECTIVE.friendsAbout] = analysis.influence.about(side, hex);
  buffer[OBJECTIVE.enemiesNear] = analysis.influence.near(enemy, hex);
  buffer[OBJECTIVE.enemiesAbout] = analysis.influence.about(enemy, hex);
  accumulator.flush(row, OBJECTIVE.keyPoint, OBJECTIVE.enemiesAbout);
}
