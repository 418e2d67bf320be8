import type { Hex } from '../../battle/index.ts';
import { isHeld, type Situation } from '../../rules/index.ts';
import type { Weakness } from './weaknesses.ts';

/** The weaknesses that a player has been warned of, so that each warning is given once. They are not saved. */
export class WarningsGiven {
  private readonly weaknesses = new Map<string, Hex | null>();

  private static keyOf(weakness: Weakness): string {
    return [weakness.kind, weakness.hex, ...(weakness.kind === 'objective' ? [] : weakness.units)].join();
  }

  get isEmpty(): boolean {
    return this.weaknesses.size === 0;
  }

  has(weakness: Weakness): boolean {
    return this.weaknesses.has(WarningsGiven.keyOf(weakness));
  }

  add(weakness: Weakness): void {
    this.weaknesses.set(WarningsGiven.keyOf(weakness), weakness.kind === 'objective' ? weakness.hex : null);
  }

  /**
   * Call it as an activation begins. It forgets each objective that is occupied again, so that leaving it draws a new
   * warning.
   */
  refresh({ position }: Situation): void {
    for (const [key, hex] of this.weaknesses)
      if (hex !== null && isHeld(position, hex)) this.weaknesses.delete(key);
  }
}
