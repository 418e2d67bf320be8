import type { Facing, Hex, Side } from '../../../battle/index.ts';
import { facingsToward, isUnrouted, lowest, type ActionOf, type Situation } from '../../../rules/index.ts';
import { owesMore, owingFacings, prospectOf } from './contact.ts';
import { finalityOf } from './finality.ts';
import {
  act,
  NOTHING,
  refused,
  select,
  type FacingChoice,
  type DecisionContext,
  type Relocation,
  type Response,
} from './offer.ts';

/** How well a facing points from one hex at another: 1 straight at it, −1 straight away. */
function alignment({ battle: { grid } }: Situation, from: Hex, facing: Facing, to: Hex): number {
  const [a, b] = [grid.centre(from), grid.centre(to)];
  return Math.cos(Math.atan2(b.x - a.x, a.y - b.y) - (facing * Math.PI) / 3);
}

/** Of these facings, the one with most adjacent enemies in front, then the one toward the nearest enemy. */
export function sensibleFacing(view: Situation, side: Side, hex: Hex, facings: readonly Facing[]): Facing {
  const { battle, position } = view;
  const enemies = [...battle.units.keys()].filter(
    (unit) => battle.units[unit].side !== side && position.hex[unit] >= 0,
  );
  const unrouted = enemies.filter((unit) => isUnrouted(view, unit));
  const threats = new Set((unrouted.length > 0 ? unrouted : enemies).map((unit) => position.hex[unit]));
  const nearest = lowest([...threats], (other) => battle.grid.distance(hex, other));
  const adjacent = nearest.filter((other) => battle.grid.distance(hex, other) === 1);
  const engaging = lowest(
    facings,
    (facing) => -adjacent.filter((other) => facingsToward(battle, hex, [other]).includes(facing)).length,
  );
  // Rounded, so that a true tie falls to the facing toward the enemy's edge.
  const aimed = lowest(engaging, (facing) =>
    Math.round(-100 * nearest.reduce((sum, other) => sum + alignment(view, hex, facing, other), 0)),
  );
  return lowest(aimed, (facing) => -Math.cos(((facing - battle.forward[side]) * Math.PI) / 3))[0];
}

/** The move as it is or, if it would owe a second hex, facing for the best attack on one hex alone. */
export function owingLeast(
  s: Situation,
  move: ActionOf<'move'>,
  facings: readonly Facing[],
): ActionOf<'move'> {
  if (!owesMore(prospectOf(s, move))) return move;
  const single = facings.flatMap((facing) => {
    const prospect = prospectOf(s, { ...move, facing });
    return prospect?.attack.others.length === 0 ? [{ facing, modifier: prospect.modifier }] : [];
  });
  const best = lowest(single, ({ modifier }) => -modifier).map(({ facing }) => facing);
  const { side } = s.play.activation!;
  return best.length > 0 ? { ...move, facing: sensibleFacing(s, side, move.to, best) } : move;
}

/** A relocation that lacks only its facing. */
export interface UnfacedMove {
  readonly to: Hex;
  readonly facings: readonly Facing[];
  readonly facing: (facing: Facing) => Relocation;
}

/** The course with a sensible facing. With none allowed, any will do to learn why it is refused. */
export function sensibly({ view, side }: DecisionContext, course: UnfacedMove): Relocation {
  const { to, facings } = course;
  const action = course.facing(sensibleFacing(view, side, to, facings) ?? view.battle.forward[side]);
  return action.type === 'move' && facings.length > 0 ? owingLeast(view, action, facings) : action;
}

function owing({ shown }: DecisionContext, action: Relocation, facings: readonly Facing[]): Facing[] {
  return action.type === 'move' ? owingFacings(shown, action, facings) : [];
}

/** Takes a course at once where its facing can be changed afterwards; otherwise asks for the facing first. */
export function setOff(context: DecisionContext, course: UnfacedMove): Response {
  const { selection } = context;
  const action = sensibly(context, course);
  return (
    refused(context, action) ??
    (finalityOf(context, act(action)) !== 'open'
      ? select({ ...selection, to: course.to })
      : act(action, { made: { action, facings: course.facings } }))
  );
}

export function compassFor(context: DecisionContext, course: UnfacedMove): FacingChoice {
  const action = sensibly(context, course);
  return {
    hex: course.to,
    facings: course.facings,
    suggested: action.facing,
    owing: owing(context, action, course.facings),
    choose: (facing) => act(course.facing(facing)),
  };
}

/** The compass that stays on the move just made. */
export function refacing(context: DecisionContext): FacingChoice | undefined {
  const { selection } = context;
  if (!selection.made) return undefined;
  const { action: made, facings } = selection.made;
  return {
    hex: made.to,
    facings,
    suggested: made.facing,
    owing: owing(context, made, facings),
    choose: (facing) => {
      const action = { ...made, facing };
      return { kind: 'redo', action, selection: { ...NOTHING, made: { action, facings } } };
    },
  };
}
