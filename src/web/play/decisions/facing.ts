import type { Facing, Hex, Side } from '../../../battle/index.ts';
import { facingsToward, isUnrouted, lowest, type ActionOf, type Situation } from '../../../rules/index.ts';
import { takesInSecondHex, owingFacings, attackAfterMove } from './contact.ts';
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
export function suggestedFacing(view: Situation, side: Side, hex: Hex, facings: readonly Facing[]): Facing {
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

/** If an attack after this move would take in a second hex, turns it to face for the best attack on one hex alone. */
export function facedForOneHex(
  s: Situation,
  move: ActionOf<'move'>,
  facings: readonly Facing[],
): ActionOf<'move'> {
  if (!takesInSecondHex(attackAfterMove(s, move))) return move;
  const single = facings.flatMap((facing) => {
    const planned = attackAfterMove(s, { ...move, facing });
    return planned?.attack.others.length === 0 ? [{ facing, modifier: planned.modifier }] : [];
  });
  const best = lowest(single, ({ modifier }) => -modifier).map(({ facing }) => facing);
  const { side } = s.play.activation!;
  return best.length > 0 ? { ...move, facing: suggestedFacing(s, side, move.to, best) } : move;
}

/** A relocation that lacks only its facing. */
export interface UnfacedMove {
  readonly to: Hex;
  readonly facings: readonly Facing[];
  readonly facing: (facing: Facing) => Relocation;
}

/**
 * Completes a move with the suggested facing. If no facing is legal any is used, so that the engine says why
 * it refuses.
 */
export function withSuggestedFacing({ view, side }: DecisionContext, unfaced: UnfacedMove): Relocation {
  const { to, facings } = unfaced;
  const action = unfaced.facing(suggestedFacing(view, side, to, facings) ?? view.battle.forward[side]);
  return action.type === 'move' && facings.length > 0 ? facedForOneHex(view, action, facings) : action;
}

function owing({ shown }: DecisionContext, action: Relocation, facings: readonly Facing[]): Facing[] {
  return action.type === 'move' ? owingFacings(shown, action, facings) : [];
}

/**
 * Makes the move at once if it can be undone, since its facing can then be changed; otherwise asks for the
 * facing first.
 */
export function moveOrAskFacing(context: DecisionContext, unfaced: UnfacedMove): Response {
  const { selection } = context;
  const action = withSuggestedFacing(context, unfaced);
  return (
    refused(context, action) ??
    (finalityOf(context, act(action)) !== 'open'
      ? select({ ...selection, to: unfaced.to })
      : act(action, { made: { action, facings: unfaced.facings } }))
  );
}

/** The compass (the facing arrows around a hex) for a move that is not yet made. */
export function compassFor(context: DecisionContext, unfaced: UnfacedMove): FacingChoice {
  const action = withSuggestedFacing(context, unfaced);
  return {
    hex: unfaced.to,
    facings: unfaced.facings,
    suggested: action.facing,
    owing: owing(context, action, unfaced.facings),
    choose: (facing) => act(unfaced.facing(facing)),
  };
}

/** The compass on the move just made. Choosing an arrow undoes that move, and makes it again with the new facing. */
export function compassOfLastMove(context: DecisionContext): FacingChoice | undefined {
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
