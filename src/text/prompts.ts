import type { Hex, Side } from '../battle/index.ts';
import {
  advanceOpenings,
  decisionOf,
  forcedAction,
  hexesOf,
  mustPursue,
  orderOptions,
  reactingHex,
  stillRecoiling,
  WAITING,
  type Decision,
  type Situation,
} from '../rules/index.ts';
import { describeHexes, describeSide, describeUnits } from './names.ts';
import type { Text, TextKey } from './text.ts';

/**
 * Judged from the public state, since a division pair changes neither the units in range nor the number of
 * orders.
 */
export function hasGroupToOrder(s: Situation, side: Side): boolean {
  const { groups, orders } = orderOptions(s, side);
  return orders > 0 && groups.some(({ inRange }) => inRange);
}

function keyOf(s: Situation, decision: Decision, side: Side): TextKey {
  if (decision.kind === 'orders' && !hasGroupToOrder(s, side)) return 'prompts.noGroup';
  // A step with one answer is left waiting after a move, so that the move can be taken back.
  const forced = forcedAction(s, side);
  if (forced && decision.kind === 'move') return 'prompts.noMove';
  if (forced && decision.kind === 'combat')
    return forced.type === 'pass' ? 'prompts.noCombat' : 'prompts.owedCombat';
  if (decision.kind === 'advance' && decision.after === 'evasion') return 'prompts.mayAdvance';
  if (decision.kind === 'breakthrough' && mustPursue(s, decision)) return 'prompts.pursuit';
  if (decision.kind === 'commander' && s.position.commander[decision.side] === WAITING)
    return 'prompts.commanderEnters';
  return `prompts.${decision.kind}`;
}

/** The hexes of an attack that a decision is about: the one that reacts or is won, or all that may counter-shock. */
function hexesAsked(s: Situation, decision: Decision): Hex[] {
  if (!s.play.attack) return [];
  if (decision.kind !== 'counterAdvance') return [reactingHex(s)];
  return hexesOf(
    s,
    advanceOpenings(s, decision).flatMap(({ able }) => able),
  );
}

/** Who decides what, for a side that is deciding. */
export function describePrompt(text: Text, s: Situation, side: Side): { who: string; what: string } {
  const { battle } = s;
  const decision = decisionOf(s);
  if (!decision) return { who: '', what: text.t('prompts.over') };
  const units =
    'units' in decision ? stillRecoiling(s, decision.units) : 'unit' in decision ? [decision.unit] : [];
  const what = text.t(keyOf(s, decision, side), {
    units: describeUnits(text, battle, units),
    target: describeHexes(text, battle, hexesAsked(s, decision)),
    commander: battle.commanders[side]?.name ?? '',
  });
  return { who: describeSide(text.forArmies(battle.armies), side), what };
}
