import { enemyOf, type Goal, type Hex, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { pointsOf, type Situation } from '../../rules/index.ts';
import { turnsLeft } from './worth.ts';

/** How a formation goes about its mission. */
export interface Stance {
  /** What each movement point nearer is worth, in victory points. */
  readonly pull: number;
  /** The share of the enemy's expected gain against a hex that the scripts count against moving there. */
  readonly caution: number;
}

/** A formation's task: where it makes for, by which way, and what it will risk. */
export interface Mission extends Stance {
  readonly goal: Hex;
  /** The hexes that would do, each with a penalty in movement points; 0 for the best. */
  readonly posts: readonly Goal[];
  /** An extra cost for passing through a hex, in movement points. */
  readonly toll?: (hex: Hex) => number;
  /** Whether a unit may end its move in a hex. A plan forbids nothing; a player's mission does. */
  readonly allows?: (unit: Unit, to: Hex) => boolean;
  /** Whether a unit may charge a hex. */
  readonly allowsCharge?: (unit: Unit, target: Hex) => boolean;
  /** It makes no attack, and leaves contact if it can. */
  readonly shunsFight?: boolean;
  /** A hex that it should have troops in. */
  readonly garrison?: Hex;
}

/** Gives each formation its mission. */
export type Doctrine = (s: Situation, side: Side, formation: Marker) => Mission;

export function makeFor(goal: Hex, stance: Stance): Mission {
  return { ...stance, goal, posts: [{ hex: goal, cost: 0 }] };
}

/** In points: about how far the lead can move in two turns. */
const WITHIN_GRASP = 5;

/**
 * A factor for caution. On the last two turns a side guards a narrow win, and gambles for a win in reach or against a
 * defeat.
 */
export function endgameCautionOf(s: Situation, side: Side): number {
  if (turnsLeft(s) > 1) return 1;
  const points = pointsOf(s);
  const lead = points[side] - points[enemyOf(side)];
  const { margin } = s.scenario.data.victory;
  if (lead >= margin) return lead < margin + WITHIN_GRASP ? 1.5 : 1;
  return lead >= margin - WITHIN_GRASP || lead <= -margin ? 0.7 : 1;
}
