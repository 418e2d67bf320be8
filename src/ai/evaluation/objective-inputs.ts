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
import { chanceToLeave, type Foreseen } from './attacks.ts';
import type { Batch } from './batch.ts';
import { OBJECTIVE } from './inputs.ts';
import { chanceToWin } from './odds.ts';
import type { Reckoning } from './reckoning.ts';

/** The chance that one of a side's bodies that could move into a hex acts this turn or first in the next. */
function chanceToEnter({ bodies, bodiesOf, tempo }: Reckoning, side: Side, hex: Hex): number {
  let none = 1;
  for (const body of bodiesOf[side])
    if (bodies[body].reach[hex] !== 0) none *= 1 - 0.8 * tempo.chanceToActFirst(bodies[body].formation, -1);
  return 1 - none;
}

/** Notes how many moves from each objective a side's nearest unit that can still move is, and its nearest cavalry. */
export function noteDistances(s: Situation, field: Reckoning, side: Side): void {
  const { objectives } = s.scenario;
  const moves = field.moves[side].fill(4);
  const rides = field.rides[side].fill(4);
  for (const unit of field.unitsOf[side]) {
    const { arm, formation } = s.battle.units[unit];
    if (!isUnrouted(s, unit) || !field.tempo.actsAgain(formation)) continue;
    const movement = Math.max(1, ratingsOf(s, unit).movement);
    for (let row = 0; row < objectives.length; row++) {
      const far = s.battle.grid.distance(objectives[row].hex, s.position.hex[unit]) / movement;
      if (far < moves[row]) moves[row] = far;
      if (arm === CAVALRY && far < rides[row]) rides[row] = far;
    }
  }
}

export function putObjective(
  sheet: Batch,
  s: Situation,
  field: Reckoning,
  row: number,
  attacks: readonly Foreseen[],
): void {
  const { battle, scenario, position } = s;
  const { hex, points } = scenario.objectives[row];
  const side = position.control[row];
  const enemy = enemyOf(side);
  const first = isHeldBy(position, hex, side) ? firstUnit(position, hex) : NO_UNIT;
  const isEmpty = first === NO_UNIT;
  const fromEnemy = field.moves[enemy][row];
  const open = isEmpty ? chanceToEnter(field, enemy, hex) : 0;
  const covered = chanceToEnter(field, side, hex);
  let falls = 0;
  let leaves = 0;
  for (const foreseen of attacks) {
    const { attack, nerve, evaded, modifier } = foreseen;
    if (attack.target === hex) falls = nerve * (evaded ? 1 : chanceToWin(battle.charts, modifier));
    const guard = attack.attackers.find((unit) => position.hex[unit] === hex);
    if (guard !== undefined) leaves = chanceToLeave(s, foreseen, guard);
  }

  sheet.stake(row, side, points[0] + points[1]);
  const { draft } = sheet;
  draft[OBJECTIVE.keyPoint] = Number(hex === field.keyPoint);
  draft[OBJECTIVE.cover] = -battle.ground.effects[hex].shock / 2;
  draft[OBJECTIVE.garrison] = isEmpty ? 0 : field.defences[first][0].strength / 8;
  draft[OBJECTIVE.garrisonShaken] = Number(!isEmpty && !inGoodOrder(s, first));
  draft[OBJECTIVE.empty] = Number(isEmpty);
  draft[OBJECTIVE.openSoon] = open * (1 - covered / 2);
  draft[OBJECTIVE.open] = open;
  draft[OBJECTIVE.openToRiders] = Number(isEmpty && field.rides[enemy][row] <= 1);
  draft[OBJECTIVE.covered] = covered;
  draft[OBJECTIVE.pushedSoon] = isEmpty ? 0 : field.pushedSoon[first];
  draft[OBJECTIVE.pushed] = isEmpty ? 0 : field.pushed[first];
  draft[OBJECTIVE.falls] = falls;
  draft[OBJECTIVE.garrisonLeaves] = leaves;
  draft[OBJECTIVE.fromEnemy] = Math.min(1.5, fromEnemy);
  draft[OBJECTIVE.farFromEnemy] = fromEnemy / 4;
  draft[OBJECTIVE.fromFriend] = Math.min(2, field.moves[side][row]) / 2;
  draft[OBJECTIVE.friendsNear] = field.influence.near(side, hex);
  draft[OBJECTIVE.friendsAbout] = field.influence.about(side, hex);
  draft[OBJECTIVE.enemiesNear] = field.influence.near(enemy, hex);
  draft[OBJECTIVE.enemiesAbout] = field.influence.about(enemy, hex);
  sheet.write(row, OBJECTIVE.keyPoint, OBJECTIVE.enemiesAbout);
}
