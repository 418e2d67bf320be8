import type { JSX } from 'preact';
import type { Battle } from '../../battle/index.ts';
import type { Library } from '../storage/library.ts';
import { MyBattles } from './MyBattles.tsx';
import type { Shelf } from './storage/shelf.ts';

interface Props {
  readonly standard: Battle;
  readonly library: Library;
  readonly shelf: Shelf;
  /** The battle to edit, or null for the list of them. */
  readonly id: string | null;
}

export function Editor({ standard, shelf }: Props): JSX.Element {
  return <MyBattles standard={standard} shelf={shelf} />;
}
