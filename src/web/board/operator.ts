import type { Grid, Hex } from '../../battle/index.ts';
import type { Camera, CameraEvent } from './camera.ts';
import { NO_FOCUS, thickestFirst, type Subject } from './focus.ts';
import {
  centredOn,
  frame,
  inSight,
  middleOf,
  PLAYABLE,
  READABLE,
  suffices,
  type Boxes,
  type View,
} from './framing.ts';
import { boxAround, sheetOf, type Box } from './geometry.ts';
import type { Scene } from './scene.ts';

/** A pan is often several swipes. It is over once the map has been left alone for this long. */
export const REST_MS = 1500;
/** Around a hex, for the arrows at its corners. */
const COMPASS_ROOM = 75;

type Staged = Pick<Scene, 'focus' | 'compass' | 'counters'>;

/** What an operator needs of a camera. */
export type Rig = Pick<Camera, 'size' | 'destination' | 'isFlying' | 'fly' | 'cut' | 'measure' | 'listen'>;

/**
 * The camera's one owner: nothing else moves the map unless the player does. It shows each new focus, waits
 * for a hand that is panning, and keeps to the scale that the player has chosen.
 */
export class Operator {
  readonly camera: Rig;
  private readonly grid: Grid;
  private scene: Staged = { focus: NO_FOCUS, compass: null, counters: [] };
  private hasOpened = false;
  private chosenScale: number | null = null;
  private isGrabbed = false;
  private rest: ReturnType<typeof setTimeout> | null = null;
  /** The player has moved the map since the focus was last shown. */
  private hasStrayed = false;
  /** The focus waits for his hand. */
  private isDue = false;
  private beforeSecret: { readonly view: View; readonly chosenScale: number | null } | null = null;

  constructor(grid: Grid, camera: Rig) {
    this.grid = grid;
    this.camera = camera;
    camera.listen((event) => this.heed(event));
  }

  dispose(): void {
    this.stopResting();
  }

  /** Takes a new focus. `isByHand` if the last gesture was made on the map. Returns whether the map moves. */
  follow(scene: Staged, isByHand: boolean): boolean {
    const [last, { focus }] = [this.scene.focus, scene];
    // The desk may have risen with the new question. The last one is not to be shown again for that.
    this.isDue = true;
    this.camera.measure();
    this.scene = scene;
    if (!this.hasOpened) this.open();
    this.keepSecret();
    // Whatever follows a gesture of his own, he is waiting for.
    if (!last.isWatched || focus.isSought) this.hasStrayed = false;
    if (this.isGrabbed || (this.hasStrayed && this.rest !== null)) return false;
    return this.catchUp(isByHand && focus.step === last.step && !focus.isSought);
  }

  /** Goes where a pointer leads. */
  lead(hexes: readonly Hex[]): void {
    this.show({ needs: [hexes] }, { isUnderHand: false });
    this.hasStrayed = !this.scene.focus.isWatched;
    this.isDue = false;
  }

  private heed(event: CameraEvent): void {
    if (event === 'grabbed') {
      this.isGrabbed = true;
      this.isDue ||= this.camera.isFlying && !this.hasStrayed;
    }
    if (event === 'released') this.isGrabbed = false;
    if (event === 'panned' || event === 'zoomed') this.hasStrayed = true;
    if (event === 'zoomed' && this.camera.destination.k >= PLAYABLE)
      this.chosenScale = this.camera.destination.k;
    if (event === 'released' || event === 'panned' || event === 'zoomed') this.startResting();
    if (event !== 'resized') return;
    if (!this.hasOpened) this.open();
    else if (!this.hasStrayed && !this.isDue && !this.isGrabbed)
      this.show(this.scene.focus, { isUnderHand: false, cuts: true });
  }

  private startResting(): void {
    this.stopResting();
    this.rest = setTimeout(() => {
      this.rest = null;
      if (this.isDue && !this.isGrabbed) this.catchUp(false);
    }, REST_MS);
  }

  private stopResting(): void {
    if (this.rest !== null) clearTimeout(this.rest);
    this.rest = null;
  }

  private catchUp(isUnderHand: boolean): boolean {
    const { focus } = this.scene;
    this.isDue = false;
    // One who has looked away from the enemy's moves is left in peace, until they come into his view.
    if (focus.isWatched && this.hasStrayed && !this.sees(focus)) return false;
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
    return size !== null && needs.flat().some((hex) => inSight(this.boxOf(hex), destination, size));
  }

  private show(subject: Subject, how: { isUnderHand: boolean; isClose?: boolean; cuts?: boolean }): boolean {
    const { camera } = this;
    const { size, destination } = camera;
    const boxes = this.boxesOf(subject);
    if (!size || boxes.needs.length === 0) return false;
    const current = how.isClose || destination.k < PLAYABLE ? null : destination;
    const best = frame(boxes, size, current, how.isClose ? null : this.chosenScale);
    if (current && suffices(boxes, size, current, best, how.isUnderHand)) return false;
    if (how.cuts) camera.cut(best);
    else camera.fly(best);
    return true;
  }
}
