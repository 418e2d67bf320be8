import type { Battle } from '../../battle/index.ts';
import type { Shelf } from '../editor/storage/shelf.ts';
import type { Library } from '../storage/library.ts';

/** Where this browser keeps its games and battles. */
export interface Stores {
  readonly standard: Battle;
  readonly library: Library;
  readonly shelf: Shelf;
}

export const KINDS = ['game', 'seat', 'battle', 'scan', 'setting'] as const;

/** Those after which the item is in the file, or in this browser. */
const CARRIED = ['exported', 'added', 'furtherThere', 'diverged', 'copied', 'forNow'] as const;

export type Outcome =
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
export interface Line {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly outcome: Outcome;
  /** Of a seat that was not taken in: the link that opens it. */
  readonly link?: string;
}

export function isCarried({ outcome }: Line): boolean {
  return (CARRIED as readonly Outcome[]).includes(outcome);
}
