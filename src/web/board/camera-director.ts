import type { Grid, Hex } from '../../battle/index.ts';
import type { Camera, CameraEvent } from './camera.ts';
import { NO_FOCUS, thickestFirst, type Subject } from './focus.ts';
import {
  centredOn,
  frame,
  isInFrame,
  middleOf,
  PLAYABLE,
  READABLE,
  isGoodEnough,
  type Boxes,
  type Framing,
} from './framing.ts';
import { boxAround, sheetBoxOf, type Box } from './geometry.ts';
import type { Scene } from './scene.ts';

/** A pan is often several swipes. It is over once the map has been left alone for this long. */
export const REST_MS = 1500;
/** Around a hex, for the arrows at its corners. */
const COMPASS_ROOM = 75;

type DirectedScene = Pick<Scene, 'focus' | 'compass' | 'counters'>;

/** What the director needs of a camera. */
type DirectedCamera = Pick<Camera, 'size' | 'destination' | 'fly' | 'cut' | 'measure' | 'listen'>;

/**
 * Decides whether and when the map moves; apart from the player, nothing else moves it. A screen says what to
 * show, as a `Focus` (in a game, `play/map/camera-subjects.ts`), `framing.ts` finds the best view of that, and `Camera`
 * only moves the sheet. The rules:
 *
 * - What the player is asked about is on screen. If it is there already, the map stays still.
 * - If not all of it fits at a `READABLE` scale, the most important part is shown, and edge pointers lead to the
 *   rest.
 * - After a choice made on the map, the map moves only if the player could not go on from there.
 * - What the player asks to see (a name, a group, a flag, a line of the log) is shown, even if it cannot act.
 * - After a move the focus goes to the next unit, unless the moved unit's facing matters: it can attack, or is
 *   in danger.
 * - A pan or a zoom holds until the next focus. The player's scale is kept, unless it is below `PLAYABLE`.
 * - A focus that comes during a pan waits until the map has been left alone for `REST_MS`.
 * - The enemy's moves are followed, unless the player looks away. Following resumes when he takes an edge pointer,
 *   or when the enemy comes on screen.
 * - After secret orders at a shared screen, the view and the scale cut back to what they were before.
 */
export class CameraDirector {
  readonly camera: DirectedCamera;
  private readonly grid: Grid;
  private scene: DirectedScene = { focus: NO_FOCUS, compass: null, counters: [] };
  private hasOpened = false;
  private chosenScale: number | null = null;
  private isGrabbed = false;
  /** From a pan until the map has rested, or the player has done something else. */
  private isPanning = false;
  /** The last click or key was on the map. */
  private isGestureOnMap = false;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  /** The player has moved the map since the focus was last shown. */
  private hasLookedAway = false;
  /** The focus has yet to be shown. */
  private isFocusPending = false;
  private beforeSecret: { readonly view: Framing; readonly chosenScale: number | null } | null = null;

  constructor(grid: Grid, camera: DirectedCamera) {
    this.grid = grid;
    this.camera = camera;
    camera.listen((event) => this.onCameraEvent(event));
  }

  dispose(): void {
    clearTimeout(this.restTimer);
  }

  /** The player has clicked or pressed a key, on the map or off it. */
  noteGesture(isOnMap: boolean): void {
    this.isGestureOnMap = isOnMap;
    this.isPanning = false;
  }

  /** Takes a new focus. Returns whether the map moved just after a click or a key on it. */
  follow(scene: DirectedScene): boolean {
    const [last, { focus }] = [this.scene.focus, scene];
    // Set first, so that a window which the new question has resized is not framed for the old one.
    this.isFocusPending = true;
    this.camera.measure();
    this.scene = scene;
    if (!this.hasOpened) this.open();
    this.hideSecretView();
    // A look away is remembered only from one of the enemy's moves to the next.
    if (!last.isWatched || focus.isSought) this.hasLookedAway = false;
    if (this.isGrabbed || this.isPanning) return false;
    return (
      this.showFocus(this.isGestureOnMap && focus.step === last.step && !focus.isSought) &&
      this.isGestureOnMap
    );
  }

  /** Shows the hexes of an edge pointer. */
  lead(hexes: readonly Hex[]): void {
    this.show({ needs: [hexes] }, { isAfterMapChoice: false });
    this.hasLookedAway = !this.scene.focus.isWatched;
    this.isFocusPending = false;
  }

  private onCameraEvent(event: CameraEvent): void {
    if (event === 'grabbed' || event === 'released') this.isGrabbed = event === 'grabbed';
    if (event === 'panned' || event === 'zoomed') this.hasLookedAway = this.isPanning = true;
    if (event === 'zoomed' && this.camera.destination.k >= PLAYABLE)
      this.chosenScale = this.camera.destination.k;
    if (event === 'released' || event === 'panned' || event === 'zoomed') this.startResting();
    if (event !== 'resized') return;
    if (!this.hasOpened) this.open();
    else if (!this.hasLookedAway && !this.isFocusPending && !this.isGrabbed)
      this.show(this.scene.focus, { isAfterMapChoice: false, cuts: true });
  }

  private startResting(): void {
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      if (this.isGrabbed) return;
      this.isPanning = false;
      if (this.isFocusPending) this.showFocus(false);
    }, REST_MS);
  }

  private showFocus(isAfterMapChoice: boolean): boolean {
    const { focus } = this.scene;
    this.isFocusPending = false;
    // A player who has looked away from the enemy's moves is left there, until one is on screen.
    if (focus.isWatched && this.hasLookedAway && !this.showsAnyOf(focus)) return false;
    // Asking to see a hex during the enemy's moves counts as looking away.
    this.hasLookedAway = Boolean(focus.isWatched && focus.isSought);
    return this.show(focus, { isAfterMapChoice, isClose: focus.isClose });
  }

  private open(): void {
    const { focus, counters } = this.scene;
    const { size } = this.camera;
    if (!size) return;
    this.hasOpened = true;
    const armies = counters.map(({ hex }) => hex);
    const subject = focus.needs.flat().length > 0 ? focus : { needs: [thickestFirst(this.grid, armies)] };
    const boxes = this.boxesOf(subject);
    const middle = middleOf(sheetBoxOf(this.grid));
    this.camera.cut(
      boxes.needs.length > 0 ? frame(boxes, size, null, null) : centredOn(middle, READABLE, size),
    );
  }

  /**
   * Restores the view from before secret orders. It cuts, since an animation would show where the player had
   * looked.
   */
  private hideSecretView(): void {
    const { camera, chosenScale, beforeSecret } = this;
    if (this.scene.focus.isSecret) this.beforeSecret ??= { view: camera.destination, chosenScale };
    else if (beforeSecret) {
      this.beforeSecret = null;
      this.chosenScale = beforeSecret.chosenScale;
      camera.cut(beforeSecret.view);
    }
  }

  private readonly boxOf = (hex: Hex): Box =>
    boxAround(this.grid, [hex], hex === this.scene.compass?.hex ? COMPASS_ROOM : 0);

  private boxesOf({ needs, wishes = [] }: Subject): Boxes {
    return {
      needs: needs.filter((hexes) => hexes.length > 0).map((hexes) => hexes.map(this.boxOf)),
      wishes: wishes.map(this.boxOf),
    };
  }

  private showsAnyOf({ needs }: Subject): boolean {
    const { size, destination } = this.camera;
    return size !== null && needs.flat().some((hex) => isInFrame(this.boxOf(hex), destination, size));
  }

  private show(
    subject: Subject,
    how: { isAfterMapChoice: boolean; isClose?: boolean; cuts?: boolean },
  ): boolean {
    const { camera } = this;
    const { size, destination } = camera;
    const boxes = this.boxesOf(subject);
    if (!size || boxes.needs.length === 0) return false;
    const { isAsked, isSought } = this.scene.focus;
    const isTooFar = destination.k < PLAYABLE && (isAsked || isSought);
    const current = how.isClose || isTooFar ? null : destination;
    const best = frame(boxes, size, current, how.isClose ? null : this.chosenScale);
    if (current && isGoodEnough(boxes, size, current, best, how.isAfterMapChoice)) return false;
    if (how.cuts) camera.cut(best);
    else camera.fly(best);
    return true;
  }
}
