import type { ComponentChildren } from 'preact';
import type { RemoteGame } from '../remote-game.ts';

export interface AwayParts {
  readonly menu: ComponentChildren;
  readonly desk: ComponentChildren;
  readonly dialog: ComponentChildren;
}

export function useAway(_game: RemoteGame): AwayParts {
  return { menu: null, desk: null, dialog: null };
}
