import { decisionOf, foldEvent, offersChoice, startingPosition, type Game } from '../rules/index.ts';
import { isEqual } from './equality.ts';
import { FormError } from './forms/forms.ts';
import type { GameRecord } from './record.ts';

/** Whether the game is over, or waits on a real choice. */
function isPlayable(game: Game): boolean {
  const decision = decisionOf(game);
  try {
    return decision === null || offersChoice(game, decision);
  } catch {
    // The step lacks the activation or attack that it belongs to.
    return false;
  }
}

/** Throws a `FormError` unless the events lead to each checkpoint and to the latest state, and play can go on. */
export function checkConsistency({ opening, entries, checkpoints, game }: GameRecord): void {
  const { battle, scenario } = game;
  const position = startingPosition(battle, scenario);
  for (const event of opening) foldEvent(battle, scenario, position, event);
  let folded = 0;
  for (const { after, game: stored } of [...checkpoints, { after: entries.length, game }]) {
    if (after < folded || after > entries.length) throw new FormError(['checkpoints'], 'out of order');
    for (; folded < after; folded++) {
      for (const event of entries[folded].events) foldEvent(battle, scenario, position, event);
    }
    if (!isEqual(position, stored.position))
      throw new FormError(['entries'], 'they lead to another position');
  }
  if (!isPlayable(game)) throw new FormError(['state'], 'no decision is pending');
}
