import { GUNS, type Hex, type Side } from '../battle/index.ts';
import {
  applyLegal,
  declaredAttack,
  decisionOf,
  mayRally,
  Random,
  sampleGame,
  targetsOf,
  type Action,
  type ActionOf,
  type Situation,
} from '../rules/index.ts';
import { whereabouts } from './judgement/forces.ts';
import { gainOfAttack, prizeOf, swingOf } from './judgement/worth.ts';
import { offhandDoctrine } from './plan/missions.ts';
import { ableUnits } from './scripts/activation-facts.ts';

/** The main reason for an action. Most types of action have only one, which is named after the type. */
type Rationale =
  | Exclude<Action['type'], 'move' | 'pass' | 'face' | 'resign'>
  | 'takeObjective'
  | 'holdObjective'
  | 'comeToGrips'
  | 'faceEnemy'
  | 'siteGuns'
  | 'march'
  | 'saferGround'
  | 'wellPlaced'
  | 'rest'
  | 'nothingPays';

function whyMove(view: Situation, side: Side, action: ActionOf<'move'>): Rationale {
  const { units, to } = action;
  const [unit] = units;
  if (prizeOf(view, to, side) > 0) return 'takeObjective';
  const after = sampleGame(view, Random.from('rationale'));
  applyLegal(after, side, action);
  const pays = (target: Hex): boolean => {
    const attackers = ableUnits(after).filter((other) => targetsOf(after, other).includes(target));
    return gainOfAttack(after, declaredAttack(after, attackers, target)) > 0;
  };
  if (targetsOf(after, unit).some(pays)) return 'comeToGrips';
  if (to === view.position.hex[unit]) return 'faceEnemy';
  if (swingOf(view, to) > 0) return 'holdObjective';
  const { grid } = view.battle;
  const { goal } = offhandDoctrine(view, side)(view, side, view.battle.units[unit].formation);
  if (
    view.position.hex[unit] < 0 ||
    grid.distance(to, goal) < grid.distance(whereabouts(view, unit), goal) - 1
  )
    return 'march';
  return view.battle.units[unit].arm === GUNS ? 'siteGuns' : 'saferGround';
}

/** Infers a reason from what a legal action does. It does not look at the search that chose the action. */
export function rationaleOf(view: Situation, side: Side, action: Action): Rationale {
  if (action.type === 'move') return whyMove(view, side, action);
  if (action.type === 'face') return 'faceEnemy';
  if (action.type !== 'pass' && action.type !== 'resign') return action.type;
  const { kind } = decisionOf(view)!;
  if (kind === 'deploy' || kind === 'commander') return 'wellPlaced';
  const resting = kind === 'move' && view.play.activation!.units.some((unit) => mayRally(view, unit));
  return resting ? 'rest' : 'nothingPays';
}
