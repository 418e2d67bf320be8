import { ALLIED, enemyOf, FRENCH, type BySide, type Side } from '../../battle/index.ts';
import { ELIMINATED, ROUTED, type Situation } from '../core/state.ts';

/** What the score reads, so that a position rebuilt from events can be scored too. */
type Scored = Pick<Situation, 'battle' | 'scenario' | 'position'>;

/** A side's points (12), by what earned them. */
export interface Score {
  readonly eliminated: number;
  readonly routed: number;
  readonly objectives: number;
  readonly reserves: number;
  readonly total: number;
}

/** How many of a side's own units are at this step. */
export function countUnits({ battle, position }: Scored, side: Side, step: number): number {
  let count = 0;
  for (let unit = 0; unit < position.step.length; unit++)
    if (position.step[unit] === step && battle.units[unit].side === side) count++;
  return count;
}

export function scoreOf(s: Scored, side: Side): Score {
  const { scenario, position } = s;
  const { victory } = scenario.data;
  const enemy = enemyOf(side);
  const eliminated = countUnits(s, enemy, ELIMINATED) * victory.eliminated;
  const routed = countUnits(s, enemy, ROUTED) * victory.routed;
  let objectives = 0;
  for (let objective = 0; objective < scenario.objectives.length; objective++)
    if (position.control[objective] === side) objectives += scenario.objectives[objective].points[side];
  const reserves = position.reservePoints[side];
  return { eliminated, routed, objectives, reserves, total: eliminated + routed + objectives + reserves };
}

export function pointsOf(s: Scored): BySide<number> {
  return [scoreOf(s, FRENCH).total, scoreOf(s, ALLIED).total];
}

/** The side that would win if the game ended now, or null for a draw. */
export function winnerOf(s: Scored): Side | null {
  if (s.position.resigned !== null) return enemyOf(s.position.resigned);
  const [french, allied] = pointsOf(s);
  if (Math.abs(french - allied) < s.scenario.data.victory.margin) return null;
  return french > allied ? FRENCH : ALLIED;
}
