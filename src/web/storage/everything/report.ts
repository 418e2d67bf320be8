import type { Battle } from '../../../battle/index.ts';
import type { BattleStore } from '../battles/battle-store.ts';
import type { GameStore } from '../games/game-store.ts';

/** Where this browser keeps its games and battles. */
export interface Stores {
  readonly standard: Battle;
  readonly gameStore: GameStore;
  readonly battleStore: BattleStore;
}

export const ITEM_KINDS = ['game', 'seat', 'battle', 'scan', 'setting'] as const;

/** Those after which the item is in the file, or in this browser. */
const CARRIED = ['exported', 'added', 'furtherThere', 'diverged', 'copied', 'forNow'] as const;

export type ItemOutcome =
  | (typeof CARRIED)[number]
  | 'same'
  | 'furtherHere'
  | 'keptOwn'
  | 'otherKey'
  | 'otherAddress'
  | 'damaged'
  | 'newer'
  | 'unstored'
  | 'noRoom';

/** What became of one item. */
export interface ItemReport {
  readonly kind: (typeof ITEM_KINDS)[number];
  readonly name: string;
  readonly outcome: ItemOutcome;
  /** Of a seat that was not taken in: the link that opens it. */
  readonly link?: string;
}

export function isCarried({ outcome }: ItemReport): boolean {
  return (CARRIED as readonly ItemOutcome[]).includes(outcome);
}
