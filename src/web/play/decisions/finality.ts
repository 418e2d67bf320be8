import { decisionOf, isDeciding, Random, sampleGame } from '../../../rules/index.ts';
import { perform, Table, type Gesture, type StandingOrders } from '../../../table/index.ts';
import type { DecisionContext, Response } from './offer.ts';

/**
 * Whether Undo will take a response back: `open`, yes; `untilEnemy`, only until the enemy decides, which a
 * computer or a standing order does at once; `final`, no.
 */
export type Finality = 'open' | 'untilEnemy' | 'final';

/**
 * Plays the response on a scratch table, so that the forced steps after it count too. `orders` are the side's
 * standing orders.
 */
export function finalityOf(
  { view, side }: DecisionContext,
  response: Response | Gesture,
  orders?: StandingOrders,
): Finality {
  if (response.kind === 'select' || response.kind === 'refuse') return 'open';
  if ('goesOn' in response && response.goesOn) return 'final';
  // Once the movement step is over, a new facing may leave no attack to make, and so end the activation.
  if (response.kind === 'redo') return decisionOf(view)!.kind === 'move' ? 'open' : 'untilEnemy';
  // A test is offered even to a unit that turns out to need none; the answer must not tell which.
  if (response.kind === 'act' && response.action.type === 'test') return 'final';

  const game = sampleGame(view, Random.from('trial'));
  const past = { seed: '', branches: [], opening: [], entries: [], checkpoints: [] };
  const table = Table.resume({ ...past, game }, game);
  if (orders) table.standingOrders[side] = orders;
  if (perform(table, side, response)) return 'open';
  if (table.undoer !== side) return 'final';
  return isDeciding(table.record.game, side) ? 'open' : 'untilEnemy';
}
