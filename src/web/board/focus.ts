import type { Grid, Hex } from '../../battle/index.ts';

/** What the map should show. */
export interface Subject {
  /** The most important first. One hex of each list is shown, the first if it can be; then as many more as fit. */
  readonly needs: readonly (readonly Hex[])[];
  /** Shown if there is still room. */
  readonly wishes?: readonly Hex[];
  /** A pointer at the map's edge leads to each of these lists that is wholly off screen. */
  readonly pointers?: readonly (readonly Hex[])[];
}

/** A subject, and how the camera treats it. `CameraDirector` has the rules. */
export interface Focus extends Subject {
  /** The camera acts once for each key, so that drawing the same focus again does not undo a pan. */
  readonly key: string;
  /**
   * The same throughout one decision. While it lasts, a choice made on the map moves the view as little as
   * possible.
   */
  readonly step?: string;
  /** The player has to answer it, so the map must be near enough to play on. */
  readonly isAsked?: boolean;
  /** The subject is the opponent's action, which the player may look away from. */
  readonly isWatched?: boolean;
  /** The player has asked to see the subject, as by clicking its name. */
  readonly isSought?: boolean;
  /** Zooms in on the subject, even if it is already on screen at a smaller scale. */
  readonly isClose?: boolean;
  /** Where the player looks is his secret: afterwards the view is put back as it was. */
  readonly isSecret?: boolean;
}

export function focusOn(hexes: readonly Hex[]): Focus {
  return { key: hexes.join(), step: hexes.join(), needs: [hexes] };
}

export const NO_FOCUS = focusOn([]);

/**
 * Sorts hexes of equal importance by their summed distance to the others. Their mean would not do: it may be
 * empty ground.
 */
export function thickestFirst(grid: Grid, hexes: readonly Hex[]): Hex[] {
  const distinct = [...new Set(hexes)];
  const remoteness = new Map(
    distinct.map((hex) => [hex, distinct.reduce((sum, other) => sum + grid.distance(hex, other), 0)]),
  );
  return distinct.sort((a, b) => remoteness.get(a)! - remoteness.get(b)!);
}
