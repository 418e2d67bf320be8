import { enemyOf, type Facing } from '../../../battle/index.ts';
import {
  declaredAttack,
  hasEnemyWithin,
  hexesAttacked,
  isHeldBy,
  isInFront,
  lowest,
  neighboursOf,
  shockOptions,
  unitsIn,
  shockTotals,
  whyNotShock,
  type ActionOf,
  type Attack,
  type Situation,
  type View,
} from '../../../rules/index.ts';
import { describeFacing } from '../../../text/index.ts';
import { attackArrows, dutyCaptions, chooseAttackers } from './attack.ts';
import { oddsOfShock } from './odds.ts';
import { hexNumbersOf, type Caption, type DecisionContext, type Preview } from './offer.ts';
import { combatAfter } from './what-if.ts';

// Previews the attack that a move next to the enemy sets up. It reads only the public view, so it reveals no orders.

type Move = ActionOf<'move'>;

/** The best attack that a stack could make where it halts, with no help but from those who must join. */
export interface AttackAfterMove {
  readonly after: View;
  readonly attack: Attack;
  readonly modifier: number;
}

function endsInContact(s: Situation, { units, to }: Move): boolean {
  return s.play.activation !== null && hasEnemyWithin(s, to, s.battle.units[units[0]].side, 1);
}

/** Null if the move sets up no attack, or without the duty to attack, when the facing chosen obliges no attack. */
export function attackAfterMove(s: Situation, move: Move): AttackAfterMove | null {
  if (!s.battle.rules.dutyToAttack || !endsInContact(s, move)) return null;
  const after = combatAfter(s, move);
  const { side } = after.play.activation!;
  const stack = unitsIn(after.position, move.to);
  const attacks = shockOptions(after).flatMap((option) => {
    if (!option.able.some((unit) => stack.includes(unit))) return [];
    const attack = declaredAttack(after, chooseAttackers(after, side, option, stack), option.target);
    return [{ after, attack, modifier: shockTotals(after, attack).modifier }];
  });
  return lowest(attacks, ({ modifier }) => -modifier).at(0) ?? null;
}

export function takesInSecondHex(planned: AttackAfterMove | null): planned is AttackAfterMove {
  return planned !== null && planned.attack.others.length > 0;
}

/** Why troops that halt facing the enemy could not attack him, where a player might think that they could. */
function whyHarmless({ shown, side, text }: DecisionContext, move: Move): Caption[] {
  if (!endsInContact(shown, move)) return [];
  const after = combatAfter(shown, move);
  const reasons = neighboursOf(after.battle, move.to)
    .filter((hex) => isHeldBy(after.position, hex, enemyOf(side)) && isInFront(after, move.to, hex))
    .flatMap((hex) => move.units.map((unit) => whyNotShock(after, [unit], hex)));
  const reason = reasons.find((each) => each === 'disordered' || each === 'cavalryMustCharge');
  return reason && !reasons.includes(null)
    ? [{ text: text.t(`refusals.reason.${reason}`), rule: '8.1' }]
    : [];
}

/** The attack that a move sets up, or why it sets up none. */
function contactPreview(
  context: DecisionContext,
  move: Move,
): Required<Pick<Preview, 'arrows' | 'odds' | 'captions'>> {
  const { shown, text } = context;
  const planned = attackAfterMove(shown, move);
  if (!planned) return { arrows: [], odds: [], captions: whyHarmless(context, move) };
  const { after, attack } = planned;
  const title = text.t('app.duty.afterMove', { hexes: hexNumbersOf(context, hexesAttacked(attack)) });
  return {
    arrows: attackArrows(after, attack),
    odds: [oddsOfShock(text, after, attack, title)],
    captions: dutyCaptions({ ...context, view: after }, attack),
  };
}

/** Of these facings for a move, those from which an attack would take in a second hex. */
export function owingFacings(s: Situation, move: Move, facings: readonly Facing[]): Facing[] {
  return facings.filter((facing) => takesInSecondHex(attackAfterMove(s, { ...move, facing })));
}

/** A caption for those of these facings from which an attack would take in a second hex. */
export function facingCaptions(context: DecisionContext, move: Move, facings: readonly Facing[]): Caption[] {
  const { shown, text } = context;
  const warnings = facings.flatMap((facing) => {
    const planned = attackAfterMove(shown, { ...move, facing });
    if (!takesInSecondHex(planned)) return [];
    const hexes = hexNumbersOf(context, hexesAttacked(planned.attack));
    return text.t('app.duty.facing', { facing: describeFacing(text, facing), hexes });
  });
  return warnings.length > 0 ? [{ mark: 'owed', text: warnings.join(' '), rule: '8.1' }] : [];
}

/**
 * The attack that a move sets up with its facing, and a caption for the other facings that would take in a
 * second hex.
 */
export function facingPreview(
  context: DecisionContext,
  move: Move,
  facings: readonly Facing[],
): ReturnType<typeof contactPreview> {
  const preview = contactPreview(context, move);
  const others = facings.filter((facing) => facing !== move.facing);
  return { ...preview, captions: [...preview.captions, ...facingCaptions(context, move, others)] };
}
