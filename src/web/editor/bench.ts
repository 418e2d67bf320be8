import type { Battle, BattleData, Fault } from '../../battle/index.ts';
import type { Drawable } from '../board/index.ts';
import type { Scanning } from './scan/use-scan.ts';

export const PAGES = [
  'scan',
  'map',
  'counters',
  'command',
  'charts',
  'scenarios',
  'changes',
  'faults',
  'files',
] as const;
export type Page = (typeof PAGES)[number];

/** What a page is opened to show: a fault's or a change's place. */
export type Sought = Pick<Fault, 'path' | 'hexes'>;

/** What every page of the editor works with. */
export interface Bench {
  readonly standard: Battle;
  readonly data: BattleData;
  readonly stage: Drawable;
  readonly faults: readonly Fault[];
  readonly scanning: Scanning;
  readonly sought: Sought | null;
  /** The place of the scenario that is edited and played. */
  readonly scenario: number;
  readonly chooseScenario: (place: number) => void;
  /** One step of undo. It returns why a battle that is not well formed was refused. */
  readonly edit: (next: BattleData) => string | null;
  readonly seek: (sought: Sought) => void;
}
