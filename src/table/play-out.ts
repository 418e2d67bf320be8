import type { SeenEvents, Player } from '../ai/index.ts';
import type { BySide } from '../battle/index.ts';
import { deciders } from '../rules/index.ts';
import type { Table } from './table.ts';

/** Lets a computer player take the next decision, from its own view. False once the game is over. */
export function playNext(table: Table, players: BySide<Player>): boolean {
  const [side] = deciders(table.record.game);
  if (side === undefined) return false;
  const [player, view] = [players[side], table.view(side)];
  const history: SeenEvents = () => table.events(side);
  const action = player.decide(view, side, history);
  const refusal = table.act(side, action, player.planAt?.(view, side, history));
  if (refusal)
    throw new Error(`A player's action was refused (${refusal.reason}): ${JSON.stringify(action)}`);
  return true;
}

export function playOut(table: Table, players: BySide<Player>): void {
  while (playNext(table, players));
}
