import { CAVALRY, enemyOf, type Side, type Unit } from '../battle/index.ts';
import { decisionOf, limitsOf, PASS, refusalOf, type Action, type Situation } from '../rules/index.ts';
import { best } from './judgement/best.ts';
import { whereabouts } from './judgement/forces.ts';
import { makeFor, missionFor, type Doctrine, type Mission } from './judgement/mission.ts';
import { swingOf, turnsLeft } from './judgement/worth.ts';
import { Recruit } from './recruit.ts';

// Cheap tricks that a person might try on the computer, played with the recruit's tactics.

const HEADLONG = { pull: 0.5, caution: 0, wariness: 0 };

/** Straight for the richest objective that the enemy holds; with none, back to sit on the richest of all. */
function rush(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const { objectives } = s.scenario;
  if (objectives.length === 0) return missionFor(s, side, units);
  const worth = (index: number): number =>
    swingOf(s, objectives[index].hex) +
    (s.position.control[index] === enemyOf(side) && objectives[index].points[side] > 0 ? 100 : 0);
  return makeFor(objectives[best(objectives.keys(), worth)!].hex, HEADLONG);
}

function flight(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const { grid } = s.battle;
  const edge = grid.at(limitsOf(s, side).edgeRow, grid.column(whereabouts(s, units[0])));
  return makeFor(edge, { pull: 0.3, caution: 2, wariness: 2 });
}

function lurk(s: Situation, side: Side, units: readonly Unit[]): Mission {
  const { goal } = rush(s, side, units);
  const posts = [goal, ...s.battle.grid.within(goal, 3)].map((hex) => ({ hex, cost: 0 }));
  return { goal, posts, pull: 0.05, caution: 3, wariness: 3 };
}

/** Moves and attacks only when it must, though it still fires, reacts and rallies. */
export class Sitter extends Recruit {
  override decide(view: Situation, side: Side): Action {
    const { kind } = decisionOf(view)!;
    return (kind === 'move' || kind === 'combat') && !refusalOf(view, side, PASS)
      ? PASS
      : super.decide(view, side);
  }
}

export const DOCTRINES = {
  /** The cavalry rides for the objectives, and the rest fight as usual. */
  dash: (s, side, units) =>
    s.battle.units[units[0]].arm === CAVALRY ? rush(s, side, units) : missionFor(s, side, units),
  flee: flight,
  /** Keeps out of harm's way near the objective, and rushes it on the last turn. */
  grab: (s, side, units) => (turnsLeft(s) === 0 ? rush(s, side, units) : lurk(s, side, units)),
} satisfies Record<string, Doctrine>;
