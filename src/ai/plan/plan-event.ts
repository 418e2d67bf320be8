import type { Side } from '../../battle/index.ts';
import type { EventOf } from '../../rules/index.ts';
import type { ArmyPlan } from './plan.ts';

/** A plan as an event of the game's history, which the debrief tells. */
export function planEventOf(
  { since, reason, course, landmark, tasks }: ArmyPlan,
  side: Side,
): EventOf<'armyPlan'> {
  return {
    type: 'armyPlan',
    side,
    since,
    reason,
    course: course.kind === 'attack' ? course.wing : course.stand,
    hex: landmark,
    roles: tasks.flatMap((task, formation) => (task ? [{ formation, role: task.role }] : [])),
  };
}
