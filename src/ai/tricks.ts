import { CAVALRY, enemyOf, GUNS, type Marker, type Side } from '../battle/index.ts';
import {
  decisionOf,
  boundsOf,
  PASS,
  refusalOf,
  unroutedUnits,
  type Action,
  type Situation,
} from '../rules/index.ts';
import { best } from './judgement/best.ts';
import { whereabouts } from './judgement/forces.ts';
import { makeFor, type Doctrine, type Mission } from './judgement/mission.ts';
import { swingOf, turnsLeft } from './judgement/worth.ts';
import type { SeenEvents } from './player.ts';
import { Recruit, type DoctrineChange } from './recruit.ts';

// Cheap tricks that a person might try on the computer, played with the recruit's tactics.

const HEADLONG = { pull: 0.5, caution: 0 };

/** Makes straight for the richest objective that the enemy holds or, if he holds none, for the richest of all. */
function rush(planned: Doctrine): Doctrine {
  return (s, side, formation) => {
    const { objectives } = s.scenario;
    if (objectives.length === 0) return planned(s, side, formation);
    const worth = (index: number): number =>
      swingOf(s, objectives[index].hex) +
      (s.position.control[index] === enemyOf(side) && objectives[index].points[side] > 0 ? 100 : 0);
    return makeFor(objectives[best(objectives.keys(), worth)!].hex, HEADLONG);
  };
}

/** Runs for its own edge of the map. */
function flight(s: Situation, side: Side, formation: Marker): Mission {
  const { grid } = s.battle;
  const unit = best(s.scenario.formationUnits[formation], (each) => -s.position.step[each])!;
  const edge = grid.at(boundsOf(s, side).edgeRow, grid.column(whereabouts(s, unit)));
  return makeFor(edge, { pull: 0.3, caution: 2 });
}

/** Waits near the goal, with great caution. */
function lurk({ battle }: Situation, { goal }: Mission): Mission {
  const posts = [goal, ...battle.grid.within(goal, 3)].map((hex) => ({ hex, cost: 0 }));
  return { goal, posts, pull: 0.05, caution: 3 };
}

/** Marches round the enemy, to the ground between him and his own edge, where his routed troops must run. */
function envelopment(s: Situation, side: Side, planned: Mission): Mission {
  const { grid } = s.battle;
  const homeward = Math.sign(boundsOf(s, enemyOf(side)).edgeRow - boundsOf(s, side).edgeRow);
  const posts = unroutedUnits(s, enemyOf(side))
    .map((foe) => s.position.hex[foe])
    .map((hex) => ({ hex: grid.at(grid.r[hex] + homeward, grid.column(hex)), cost: 0 }))
    .filter(({ hex }) => hex >= 0);
  const toll = (hex: number): number => (grid.distance(hex, planned.goal) <= 2 ? 3 : 0);
  return posts.length === 0 ? planned : { ...HEADLONG, pull: 0.2, goal: planned.goal, posts, toll };
}

/** Sends every unit at the enemy's guns, and at his troops in disorder. */
function hunt(s: Situation, side: Side, planned: Mission): Mission {
  const prey = unroutedUnits(s, enemyOf(side)).filter(
    (foe) => s.battle.units[foe].arm === GUNS || s.position.step[foe] > 0,
  );
  const posts = prey.map((foe) => ({ hex: s.position.hex[foe], cost: 0 }));
  return posts.length === 0 ? planned : { goal: posts[0].hex, posts, pull: 0.15, caution: 0.05 };
}

function isCavalry({ battle, scenario }: Situation, formation: Marker): boolean {
  return scenario.formationUnits[formation].some((unit) => battle.units[unit].arm === CAVALRY);
}

/** Moves and attacks only when it must, though it still fires, reacts and rallies. */
export class PassivePlayer extends Recruit {
  override decide(view: Situation, side: Side, history?: SeenEvents): Action {
    const { kind } = decisionOf(view)!;
    return (kind === 'move' || kind === 'combat') && !refusalOf(view, side, PASS)
      ? PASS
      : super.decide(view, side, history);
  }
}

export const TRICKS = {
  /** The cavalry rides for the objectives, and the rest fight as usual. */
  dash: (planned) => (s, side, formation) =>
    (isCavalry(s, formation) ? rush(planned) : planned)(s, side, formation),
  flee: () => flight,
  /** Keeps out of harm's way near the objective, and rushes it on the last turn. */
  grab: (planned) => (s, side, formation) => {
    const mission = rush(planned)(s, side, formation);
    return turnsLeft(s) === 0 ? mission : lurk(s, mission);
  },
  envelop: (planned) => (s, side, formation) => envelopment(s, side, planned(s, side, formation)),
  hunt: (planned) => (s, side, formation) => hunt(s, side, planned(s, side, formation)),
} satisfies Record<string, DoctrineChange>;
