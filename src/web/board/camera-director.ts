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
  suffices,
  type Boxes,
  type Framing,
} from './framing.ts';
import { boxAround, sheetOf, type Box } from './geometry.ts';
import type { Scene } from './scene.ts';

/** A pan is often several swipes. It is over once the map has been left alone for this long. */
export const REST_MS = 1500;
/** Around a hex, for the arrows at its corners. */
const COMPASS_ROOM = 75;

type Staged = Pick<Scene, 'focus' | 'compass' | 'counters'>;

/** What an director needs of a camera. */
export type DirectedCamera = Pick<Camera, 'size' | 'destination' | 'fly' | 'cut' | 'measure' | 'listen'>;

/**
 * The camera's one owner: nothing else moves the map unless the player does. It shows each new focus, waits
 * for a hand that is panning, and keeps to the scale that the player has chosen.
 */
export class CameraDirector {
  readonly camera: DirectedCamera;
  private readonly grid: Grid;
  private scene: Staged = { focus: NO_FOCUS, compass: null, counters: [] };
  private hasOpened = false;
  private chosenScale: number | null = null;
  private isGrabbed = false;
  /** From a pan until the map has rested, or the player has done something else. */
  private isPanning = false;
  private isByHand = false;
  private rest: ReturnType<typeof setTimeout> | undefined;
  /** The player has moved the map since the focus was last shown. */
  private hasStrayed = false;
  /** The focus has yet to be shown. */
  private isDue = false;
  private beforeSecret: { readonly view: Framing; readonly chosenScale: number | null } | null = null;

  constructor(grid: Grid, camera: DirectedCamera) {
    this.grid = grid;
    this.camera = camera;
    camera.listen((event) => this.heed(event));
  }

  dispose(): void {
    clearTimeout(this.rest);
  }

  /** The player has clicked or pressed a key, on the map or off it. */
  noteGesture(isOnMap: boolean): void {
    this.isByHand = isOnMap;
    this.isPanning = false;
  }

  /** Takes a new focus. Returns whether the map moves under a hand that has just chosen on it. */
  follow(scene: Staged): boolean {
    const [last, { focus }] = [this.scene.focus, scene];
    // Set first, so that a window which the new question has resized is not framed for the old one.
    this.isDue = true;
    this.camera.measure();
    this.scene = scene;
    if (!this.hasOpened) this.open();
    this.keepSecret();
    // Only a pan made while watching the enemy is a look away from him.
    if (!last.isWatched || focus.isSought) this.hasStrayed = false;
    if (this.isGrabbed || this.isPanning) return false;
    return this.catchUp(this.isByHand && focus.step === last.step && !focus.isSought) && this.isByHand;
  }

  /** Goes where a pointer leads. */
  lead(hexes: readonly Hex[]): void {
    this.show({ needs: [hexes] }, { isUnderHand: false });
    this.hasStrayed = !this.scene.focus.isWatched;
    this.isDue = false;
  }

  private heed(event: CameraEvent): void {
    if (event === 'grabbed' || event === 'released') this.isGrabbed = event === 'grabbed';
    if (event === 'panned' || event === 'zoomed') this.hasStrayed = this.isPanning = true;
    if (event === 'zoomed' && this.camera.destination.k >= PLAYABLE)
      this.chosenScale = this.camera.destination.k;
    if (event === 'released' || event === 'panned' || event === 'zoomed') this.startResting();
    if (event !== 'resized') return;
    if (!this.hasOpened) this.open();
    else if (!this.hasStrayed && !this.isDue && !this.isGrabbed)
      this.show(this.scene.focus, { isUnderHand: false, cuts: true });
  }

  private startResting(): void {
    clearTimeout(this.rest);
    this.rest = setTimeout(() => {
      if (this.isGrabbed) return;
      this.isPanning = false;
      if (this.isDue) this.catchUp(false);
    }, REST_MS);
  }

  private catchUp(isUnderHand: boolean): boolean {
    const { focus } = this.scene;
    this.isDue = false;
    // One who has looked away from the enemy's moves is left in peace, until they come into his view.
    if (focus.isWatched && this.hasStrayed && !this.sees(focus)) return false;
    // To seek a place during the enemy's moves is to look away from them.
    this.hasStrayed = Boolean(focus.isWatched && focus.isSought);
    return this.show(focus, { isUnderHand, isClose: focus.isClose });
  }

  private open(): void {
    const { focus, counters } = this.scene;
    const { size } = this.camera;
    if (!size) return;
    this.hasOpened = true;
    const armies = counters.map(({ hex }) => hex);
    const subject = focus.needs.flat().length > 0 ? focus : { needs: [thickestFirst(this.grid, armies)] };
    const boxes = this.boxesOf(subject);
    const middle = middleOf(sheetOf(this.grid));
    this.camera.cut(
      boxes.needs.length > 0 ? frame(boxes, size, null, null) : centredOn(middle, READABLE, size),
    );
  }

  /** A flight back would show where it came from, so it is a cut. */
  private keepSecret(): void {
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

  private sees({ needs }: Subject): boolean {
    const { size, destination } = this.camera;
    return size !== null && needs.flat().some((hex) => isInFrame(this.boxOf(hex), destination, size));
  }

  private show(subject: Subject, how: { isUnderHand: boolean; isClose?: boolean; cuts?: boolean }): boolean {
    const { camera } = this;
    const { size, destination } = camera;
    const boxes = this.boxesOf(subject);
    if (!size || boxes.needs.length === 0) return false;
    const { isAsked, isSought } = this.scene.focus;
    const isTooFar = destination.k < PLAYABLE && (isAsked || isSought);
    const current = how.isClose || isTooFar ? null : destination;
    const best = frame(boxes, size, current, how.isClose ? null : this.chosenScale);
    if (current && suffices(boxes, size, current, best, how.isUnderHand)) return false;
    if (how.cuts) camera.cut(best);
    else camera.fly(best);
    return true;
  }
}
