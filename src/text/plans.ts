import type { Battle, Hex } from '../battle/index.ts';
import { lowest, ROLES, type EventOf } from '../rules/index.ts';
import { wordingIn } from './names.ts';
import type { Text } from './text.ts';

/** A hex is called after a named place within this many hexes. */
const NEAR = 3;

function describeWhere(text: Text, { grid, data }: Battle, hex: Hex): string {
  const distance = (place: { hex: string }): number => grid.distance(hex, grid.parse(place.hex));
  const [place] = lowest(
    data.map.places.filter((each) => distance(each) <= NEAR),
    distance,
  );
  return place ? `${wordingIn(text, place.name)} (${grid.name(hex)})` : grid.name(hex);
}

/** The computer's plan: why it was made and what it is, then each formation's part. */
export function describePlan(
  text: Text,
  battle: Battle,
  plan: EventOf<'armyPlan'>,
): { text: string; detail: string } {
  const { t, armies } = text.forArmies(battle.armies);
  const side = armies[plan.side];
  const course = t(`log.plan.course.${plan.course}`, { side, where: describeWhere(text, battle, plan.hex) });
  const parts = ROLES.flatMap((role) => {
    const names = plan.roles
      .filter((each) => each.role === role)
      .map(({ formation }) => battle.formations[formation].name);
    return names.length > 0 ? [t(`log.plan.role.${role}`, { formations: names.join(', ') })] : [];
  });
  return {
    text: t(`log.plan.reason.${plan.reason}`, { side, course }),
    detail: parts.join(' '),
  };
}
