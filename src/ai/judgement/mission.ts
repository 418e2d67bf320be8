import { enemyOf, type Goal, type Hex, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { pointsOf, type Situation } from '../../rules/index.ts';
import { turnsLeft } from './worth.ts';

/** How a formation goes about its mission. */
export interface Stance {
  /** What each movement point nearer is worth, in victory points. */
  readonly pull: number;
  /** How much of the enemy's expected gain against a position counts, to a script. */
  readonly caution: number;
}

/** What a formation is about: where it makes for, by which way, and what it will risk. */
export interface Mission extends Stance {
  readonly goal: Hex;
  /** The hexes that would serve, each with what it falls short by, in movement points. */
  readonly posts: readonly Goal[];
  /** What it costs more to pass through a hex, likewise. */
  readonly toll?: (hex: Hex) => number;
  /** Whether a unit may end its move in a hex. A plan forbids nothing; a player's mission does. */
  readonly allows?: (unit: Unit, to: Hex) => boolean;
  /** Likewise, whether it may charge a hex. */
  readonly allowsCharge?: (unit: Unit, target: Hex) => boolean;
  /** It makes no attack, and leaves contact if it can. */
  readonly shunsFight?: boolean;
  /** A hex that it should have troops in. */
  readonly garrison?: Hex;
}

/** How a general gives each formation its mission. */
export type Doctrine = (s: Situation, side: Side, formation: Marker) => Mission;

export function makeFor(goal: Hex, stance: Stance): Mission {
  return { ...stance, goal, posts: [{ hex: goal, cost: 0 }] };
}

/** How near the margin of victory a lead must be for two turns' fighting to carry it over. */
const WITHIN_GRASP = 5;

/** On the last two turns a side guards a winning lead, and gambles for a win in reach or against a defeat. */
export function endgameCautionOf(s: Situation, side: Side): number {
  if (turnsLeft(s) > 1) return 1;
  const points = pointsOf(s);
  const lead = points[side] - points[enemyOf(side)];
  const { margin } = s.scenario.data.victory;
  if (lead >= margin) return lead < margin + WITHIN_GRASP ? 1.5 : 1;
  return lead >= margin - WITHIN_GRASP || lead <= -margin ? 0.7 : 1;
}
