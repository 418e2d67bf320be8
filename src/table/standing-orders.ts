import * as z from 'zod';
import * as reflexes from '../ai/reflexes.ts';
import { CAVALRY, INFANTRY, type Battle, type Side, type Unit, type UnitInfo } from '../battle/index.ts';
import {
  chanceToPass,
  chanceToWin,
  counterChargeTest,
  decisionOf,
  PASS,
  reactingHex,
  refusalOf,
  shockOdds,
  squareTest,
  stillRecoiling,
  unitsIn,
  type Action,
  type Decision,
  type EventOf,
  type Reaction,
  type Situation,
} from '../rules/index.ts';

/** A number is a percentage: yes above these odds, and no otherwise. */
const yesOrNo = z.union([z.enum(['ask', 'always', 'never']), z.int().min(1).max(99)]);
const choice = z.enum(['ask', 'automatic']);

const instructions = z
  .strictObject({
    square: yesOrNo,
    evade: yesOrNo,
    counterCharge: yesOrNo,
    reactionFire: choice,
    recoil: choice,
  })
  .partial();
const byId = z.record(z.string().max(100), instructions);

/** A unit's own standing order overrides its formation's. With neither, the player is asked. */
export const standingOrdersSchema = z.strictObject({ formations: byId, units: byId });

export type StandingOrders = z.infer<typeof standingOrdersSchema>;
export type Instructions = z.infer<typeof instructions>;
export type StandingOrder = NonNullable<Instructions[Reaction]>;

export const NO_STANDING_ORDERS: StandingOrders = { formations: {}, units: {} };

/** Whether the orders name only the side's own formations and units. */
export function fitsBattle(battle: Battle, side: Side, { formations, units }: StandingOrders): boolean {
  const areOwn = (ids: object, all: readonly { id: string; side: Side }[]): boolean => {
    const own = new Set(all.filter((each) => each.side === side).map(({ id }) => id));
    return Object.keys(ids).every((id) => own.has(id));
  };
  return areOwn(formations, battle.formations) && areOwn(units, battle.units);
}

/** The reactions in which a unit has a say. */
export function reactionsOf({ arm }: UnitInfo): Reaction[] {
  if (arm === INFANTRY) return ['square', 'recoil'];
  return arm === CAVALRY ? ['evade', 'counterCharge', 'recoil'] : ['reactionFire', 'recoil'];
}

/** A prompt as a standing order sees it. */
interface Question {
  readonly reaction: Reaction;
  readonly units: readonly Unit[];
  /** From 0 to 1: the chance of passing the test or, for an evasion, that the enemy would win the shock. */
  readonly odds?: () => number;
  readonly yes: () => Action;
}

function questionOf(s: Situation, side: Side, step: Decision): Question | null {
  const attack = s.play.attack!;
  switch (step.kind) {
    case 'square':
    case 'counterCharge': {
      const test = (
        step.kind === 'square' ? squareTest(s, attack, reactingHex(s)) : counterChargeTest(s, attack)
      )!;
      const action: Action =
        step.kind === 'square' ? { type: 'square', hex: reactingHex(s) } : { type: 'counterCharge' };
      return { reaction: step.kind, units: test.units, odds: () => chanceToPass(test), yes: () => action };
    }
    case 'evade':
      return {
        reaction: step.kind,
        units: unitsIn(s.position, reactingHex(s)).filter((unit) => s.battle.units[unit].arm === CAVALRY),
        odds: () => chanceToWin(shockOdds(s, attack)),
        yes: () => reflexes.evasion(s, side),
      };
    case 'reactionFire':
      return { reaction: step.kind, units: [step.unit], yes: () => reflexes.reactionFire(s, step.unit) };
    case 'recoil':
      return {
        reaction: step.kind,
        units: stillRecoiling(s, step.units),
        yes: () => reflexes.recoil(s, side, step.units),
      };
    default:
      return null;
  }
}

type Order = Pick<EventOf<'standingOrder'>, 'answer' | 'formation'>;

function orderFor(battle: Battle, orders: StandingOrders, unit: Unit, reaction: Reaction): Order | null {
  const { id, formation } = battle.units[unit];
  const own = orders.units[id]?.[reaction];
  const answer = own ?? orders.formations[battle.formations[formation].id]?.[reaction] ?? 'ask';
  return answer === 'ask' ? null : { answer, formation: own === undefined ? formation : null };
}

/**
 * The action that a side's standing orders give at its pending decision; null if they give none. `atOdds` if they
 * cannot be followed: units that must act together have different orders, or the action is illegal.
 */
export function answerByStandingOrders(
  s: Situation,
  side: Side,
  orders: StandingOrders,
): { action: Action; order: EventOf<'standingOrder'> } | 'atOdds' | null {
  const step = decisionOf(s);
  const question = orders !== NO_STANDING_ORDERS && step && questionOf(s, side, step);
  if (!question) return null;
  const { reaction, units } = question;
  const given = units.flatMap((unit) => {
    const order = orderFor(s.battle, orders, unit, reaction);
    return order ? { ...order, unit } : [];
  });
  if (given.length === 0) return null;

  const odds = Math.round(100 * (question.odds?.() ?? 0));
  const agrees = ({ answer }: Order): boolean =>
    typeof answer === 'number' ? odds > answer : answer !== 'never';
  const [{ answer, formation, unit }] = given;
  if (given.length < units.length || given.some((order) => agrees(order) !== agrees(given[0])))
    return 'atOdds';
  const action = agrees(given[0]) ? question.yes() : PASS;
  if (refusalOf(s, side, action)) return 'atOdds';
  return {
    action,
    order: {
      type: 'standingOrder',
      side,
      reaction,
      units: formation === null ? [unit] : units,
      formation,
      answer,
      odds: typeof answer === 'number' ? odds : null,
    },
  };
}
