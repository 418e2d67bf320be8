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

/** The outcomes in which the item was exported or imported. */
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
  /** For a seat that was not imported: the link that opens it. */
  readonly link?: string;
}

export function isCarried({ outcome }: ItemReport): boolean {
  return (CARRIED as readonly ItemOutcome[]).includes(outcome);
}
