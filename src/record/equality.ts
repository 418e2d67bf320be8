import isEqual from 'fast-deep-equal';
import type { Game } from '../rules/index.ts';

export { isEqual };

/** Whether two games of one scenario are in the same state, their dice included. */
export function isSameGame(a: Game, b: Game): boolean {
  return (['position', 'play', 'secrets', 'cup', 'chance'] as const).every((part) =>
    isEqual(a[part], b[part]),
  );
}
