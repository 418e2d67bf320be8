// The weaknesses that are grave enough to stop a player for: an objective left open, guns left alone, a stack with no
// room to recoil, and a rear offered to a charge. `oversights.ts` keeps those that he can still mend.
import { enemyOf, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { isHeld, isHeldBy, isUnrouted, unitsIn, type Situation } from '../../rules/index.ts';
import { whereabouts } from '../judgement/forces.ts';
import { keyPointOf } from '../judgement/key-point.ts';
import type { ApproachMove, AttackFinder } from './attack-finder.ts';
import { imaginedActivation, afterMove, conditionOf } from './enemy-turn.ts';
import { isFromBehind, threatsTo, wayOf, type EnemyMoves, type Threat } from './threat.ts';

export const WEAKNESSES = ['objective', 'guns', 'trapped', 'rear'] as const;

export type Weakness =
  | {
      readonly kind: 'objective';
      readonly hex: Hex;
      readonly enemy: EnemyMoves;
      /** By how much its loss would move the gap between the scores. */
      readonly swing: number;
    }
  | {
      readonly kind: 'guns' | 'trapped' | 'rear';
      readonly hex: Hex;
      readonly enemy: Threat;
      readonly units: readonly Unit[];
    };

const LEAST_RISK = 0.7;

/** The nearest enemy unit that could end a move in an empty hex. Those that act this turn come first. */
function takerOf(s: Situation, side: Side, hex: Hex, attackFinder: AttackFinder): EnemyMoves | null {
  const { battle } = s;
  for (const when of ['thisTurn', 'nextTurn'] as const) {
    const comers = attackFinder.next.flatMap((next, formation) => {
      const game =
        next === when && battle.formations[formation].side !== side && imaginedActivation(s, formation, when);
      return game ? game.play.activation!.units.map((unit) => ({ game, formation, unit })) : [];
    });
    const gap = (unit: Unit): number => battle.grid.distance(whereabouts(s, unit), hex);
    for (const { game, formation, unit } of comers.sort((a, b) => gap(a.unit) - gap(b.unit))) {
      const move: ApproachMove = {
        type: 'move',
        units: [unit],
        to: hex,
        facing: battle.forward[enemyOf(side)],
      };
      if (!afterMove(game, move)) continue;
      const condition = conditionOf(s, [unit], when);
      return { formation, units: [unit], when, condition, moves: [move], ways: [wayOf(game, move)] };
    }
  }
  return null;
}

/** Only the key point, and objectives worth half the margin of victory, are grave to lose. */
function openObjective(s: Situation, side: Side, hex: Hex, attackFinder: AttackFinder): Weakness | null {
  const { objectives, data } = s.scenario;
  const objective = objectives.findIndex((each) => each.hex === hex);
  if (objective < 0 || s.position.control[objective] !== side) return null;
  const swing = objectives[objective].points[0] + objectives[objective].points[1];
  if (swing === 0 || (hex !== keyPointOf(s) && 2 * swing < data.victory.margin)) return null;
  const enemy = takerOf(s, side, hex, attackFinder);
  return enemy && { kind: 'objective', hex, enemy, swing };
}

function kindOf(threat: Threat): 'guns' | 'trapped' | 'rear' | null {
  if (threat.stake === 'guns' || threat.stake === 'trapped') return threat.stake;
  return threat.charge && isFromBehind(threat) ? 'rear' : null;
}

export function weaknessAt(s: Situation, side: Side, hex: Hex, attackFinder: AttackFinder): Weakness | null {
  if (!isHeld(s.position, hex)) return openObjective(s, side, hex, attackFinder);
  const units = unitsIn(s.position, hex);
  if (!isHeldBy(s.position, hex, side) || !units.some((unit) => isUnrouted(s, unit))) return null;
  for (const enemy of threatsTo(s, hex, attackFinder)) {
    const kind = kindOf(enemy);
    if (kind && enemy.risk >= LEAST_RISK) return { kind, hex, enemy, units };
  }
  return null;
}
