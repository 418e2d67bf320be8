import type { Battle, BattleData, Fault } from '../../../battle/index.ts';
import type { Drawable } from '../../board/index.ts';
import type { FieldPath } from '../../storage/battles/pending.ts';
import type { Scanning } from '../../storage/battles/use-scan.ts';
import type { Edits } from './use-draft.ts';

export const PAGES = [
  'scan',
  'map',
  'armies',
  'counters',
  'command',
  'charts',
  'rules',
  'scenarios',
  'changes',
  'faults',
  'files',
] as const;
export type Page = (typeof PAGES)[number];

/**
 * What a page scrolls to and focuses when it is opened by "Show": the location of a fault, a change or a pending
 * item.
 */
export interface JumpTarget extends Pick<Fault, 'path' | 'hexes'> {
  /** The field of a pending item. */
  readonly field?: FieldPath;
}

/** What every page of the editor works with. */
export interface Editing extends Edits {
  readonly standard: Battle;
  /** What changes are marked against: the standard battle for a copy of it, and nothing for another battle. */
  readonly original: BattleData | null;
  readonly data: BattleData;
  readonly drawable: Drawable;
  /** As last checked, a moment after an edit; null while it has faults. */
  readonly playable: Battle | null;
  readonly faults: readonly Fault[];
  readonly scanning: Scanning;
  readonly jumpTarget: JumpTarget | null;
  /** The index of the scenario that is edited and played. */
  readonly scenario: number;
  readonly chooseScenario: (index: number) => void;
  readonly turnTo: (page: Page) => void;
  readonly jumpTo: (jumpTarget: JumpTarget) => void;
}
