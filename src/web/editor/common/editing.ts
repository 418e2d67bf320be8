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

/** What a page is opened to show: a fault's or a change's place. */
export interface Sought extends Pick<Fault, 'path' | 'hexes'> {
  /** Where something typed is waiting. */
  readonly field?: FieldPath;
}

/** What every page of the editor works with. */
export interface Editing extends Edits {
  readonly standard: Battle;
  /** What changes are marked against: the standard battle for a copy of it, and nothing for another battle. */
  readonly original: BattleData | null;
  readonly data: BattleData;
  readonly stage: Drawable;
  /** As last checked, a moment after an edit; null while it has faults. */
  readonly playable: Battle | null;
  readonly faults: readonly Fault[];
  readonly scanning: Scanning;
  readonly sought: Sought | null;
  /** The place of the scenario that is edited and played. */
  readonly scenario: number;
  readonly chooseScenario: (place: number) => void;
  readonly turnTo: (page: Page) => void;
  readonly seek: (sought: Sought) => void;
}
