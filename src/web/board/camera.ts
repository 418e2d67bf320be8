import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { centredOn, CLOSEST, isInFrame, middleOf, scaleToFit, type Size, type Framing } from './framing.ts';
import { between, type Box, type Point } from './geometry.ts';

/** Pixels that the mouse may move during a click before it counts as a drag. */
export const SLIP = 5;
/** Pixels that the sheet can be pulled past its edge, so that no counter is stuck at the window's rim. */
const SLACK = 12;
const FLIGHT_MS = 320;

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export type CameraEvent =
  /** A drag, a pinch or a turn of the wheel has begun, or ended. */
  | 'grabbed'
  | 'released'
  /** The player has moved the map; or has changed its scale too. */
  | 'panned'
  | 'zoomed'
  | 'resized'
  /** The view has changed, whoever changed it. */
  | 'moved';

/**
 * Pans and zooms the sheet (the map with its margin) behind its window, with d3-zoom. While it moves only a CSS
 * transform changes, which is cheap but blurs; at rest the sheet is laid out again at its new scale.
 */
export class Camera {
  /** While true, the left button and a lone finger paint; the other buttons and two fingers still move the sheet. */
  yieldsToBrush = false;
  /** Null until the window is laid out. */
  size: Size | null = null;
  private readonly window: HTMLElement;
  private readonly sheet: HTMLElement;
  private readonly bounds: Box;
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly observer = new ResizeObserver(() => this.measure());
  private readonly listeners = new Set<(event: CameraEvent) => void>();
  private drawnScale = 0;
  private lastScale = 0;
  /** True while the camera sets the view itself, since d3-zoom reports that as it does the player's moves. */
  private isJumping = false;
  private flight: { readonly to: Framing; request: number } | null = null;

  constructor(window: HTMLElement, sheet: HTMLElement, bounds: Box) {
    this.window = window;
    this.sheet = sheet;
    this.bounds = bounds;
    this.behaviour
      .clickDistance(SLIP)
      .filter((event: MouseEvent | TouchEvent) => this.accepts(event))
      .extent(() => this.extent())
      .on('start', () => this.isJumping || this.emit('grabbed'))
      .on('zoom', ({ transform: { k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.applyTransform();
        if (!this.isJumping) {
          this.stopFlight();
          this.emit(k === this.lastScale ? 'panned' : 'zoomed');
        }
        this.lastScale = k;
        this.emit('moved');
      })
      .on('end', () => {
        if (!this.flight) this.layOutAtScale();
        if (!this.isJumping) this.emit('released');
      });
    select(window).call(this.behaviour).on('dblclick.zoom', null);
    select(window).on('touchstart.zoom-orphan', this.watchTouch, { capture: true, passive: true });
    this.observer.observe(window);
    this.measure();
  }

  dispose(): void {
    this.stopFlight();
    this.observer.disconnect();
    select(this.window).on('.zoom .zoom-orphan', null);
  }

  /** Returns a function that unsubscribes. */
  listen(listener: (event: CameraEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The view that it has, or is flying to. */
  get destination(): Framing {
    return this.flight?.to ?? this.view();
  }

  zoomBy(factor: number): void {
    if (!this.size) return;
    const view = this.destination;
    this.fly(centredOn(this.middle(view), this.limited(view.k * factor), this.size));
    this.emit('zoomed');
  }

  fit(): void {
    if (!this.size) return;
    this.fly(this.whole(this.size));
    this.emit('zoomed');
  }

  /** Centres on a box if it is off screen, to follow the keyboard's cursor. */
  reveal(box: Box): void {
    const { size, destination } = this;
    if (!size || isInFrame(box, destination, size)) return;
    this.fly(centredOn(middleOf(box), destination.k, size));
    this.emit('panned');
  }

  /** Animates to a view; `cut` goes there at once. */
  fly(view: Framing): void {
    if (prefersReducedMotion()) return this.cut(view);
    this.stopFlight();
    const [from, to, start] = [this.view(), this.constrained(view), performance.now()];
    const step = (): void => {
      const time = Math.min(1, (performance.now() - start) / FLIGHT_MS);
      const share = 1 - (1 - time) ** 3;
      this.flight = time < 1 ? { to, request: requestAnimationFrame(step) } : null;
      this.jump({ ...between(from, to, share), k: from.k + (to.k - from.k) * share });
    };
    step();
  }

  cut(view: Framing): void {
    this.stopFlight();
    this.jump(view);
  }

  /** Takes the window's size, if it has changed. */
  measure(): void {
    const last = this.size;
    const size = { width: this.window.clientWidth, height: this.window.clientHeight };
    if (size.width === 0 || size.height === 0) return;
    if (size.width === last?.width && size.height === last.height) return;
    const view = this.destination;
    const middle = last && view.k > this.whole(last).k * 1.001 ? this.middle(view) : null;
    const { x, y, width, height } = this.bounds;
    this.size = size;
    this.behaviour.scaleExtent([this.whole(size).k, CLOSEST]).translateExtent([
      [x, y],
      [x + width, y + height],
    ]);
    // A prompt panel that rises or falls below the map leaves the hexes where they were.
    if (middle) this.cut(size.width === last!.width ? view : centredOn(middle, view.k, size));
    else this.cut(this.whole(size));
    this.emit('resized');
  }

  /** The point of the sheet that is under a point of the screen. */
  pointAt(onScreen: Point): Point {
    const { x, y, k } = this.view();
    const corner = this.window.getBoundingClientRect();
    return { x: (onScreen.x - corner.x - x) / k, y: (onScreen.y - corner.y - y) / k };
  }

  /**
   * A touch stays with the element that it began on. If that is removed, its events no longer bubble, so they
   * are passed on.
   */
  private readonly watchTouch = ({ target }: Event): void => {
    for (const type of ['touchmove', 'touchend', 'touchcancel']) target!.addEventListener(type, this.passOn);
  };

  private readonly passOn = (event: Event): void => {
    if ((event.target as Node).isConnected) return;
    select(this.window)
      .on(`${event.type}.zoom`)
      ?.call(this.window, event as CustomEvent, undefined);
  };

  private accepts(event: MouseEvent | TouchEvent): boolean {
    if (event.type === 'wheel') return true;
    if ('touches' in event) return !this.yieldsToBrush || event.touches.length > 1;
    return this.yieldsToBrush ? event.button !== 0 : event.button === 0 && !event.ctrlKey;
  }

  private view(): Framing {
    return zoomTransform(this.window);
  }

  private whole(size: Size): Framing {
    return centredOn(middleOf(this.bounds), scaleToFit(this.bounds, size), size);
  }

  private extent(): [[number, number], [number, number]] {
    const { width, height } = this.size ?? { width: 0, height: 0 };
    return [
      [SLACK, SLACK],
      [width - SLACK, height - SLACK],
    ];
  }

  private middle({ x, y, k }: Framing): Point {
    const { width, height } = this.size!;
    return { x: (width / 2 - x) / k, y: (height / 2 - y) / k };
  }

  private limited(k: number): number {
    const [least, most] = this.behaviour.scaleExtent();
    return Math.min(most, Math.max(least, k));
  }

  private constrained(view: Framing): ReturnType<typeof zoomTransform> {
    const { x, y, k } = centredOn(this.middle(view), this.limited(view.k), this.size!);
    const transform = zoomIdentity.translate(x, y).scale(k);
    return this.behaviour.constrain()(transform, this.extent(), this.behaviour.translateExtent());
  }

  private jump(view: Framing): void {
    this.isJumping = true;
    this.behaviour.transform(select(this.window), this.constrained(view));
    this.isJumping = false;
  }

  private stopFlight(): void {
    if (this.flight) cancelAnimationFrame(this.flight.request);
    this.flight = null;
  }

  private emit(event: CameraEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  private applyTransform(): void {
    const { x, y, k } = this.view();
    // Whole pixels keep the lettering sharp.
    const [left, top] = [Math.round(x + this.bounds.x * k), Math.round(y + this.bounds.y * k)];
    this.sheet.style.transform = `translate(${left}px, ${top}px) scale(${k / (this.drawnScale || k)})`;
  }

  private layOutAtScale(): void {
    const { k } = this.view();
    if (k === this.drawnScale) return;
    this.drawnScale = k;
    this.sheet.style.setProperty('--qb-scale', String(k));
    this.sheet.style.width = `${this.bounds.width * k}px`;
    this.sheet.style.height = `${this.bounds.height * k}px`;
    this.applyTransform();
  }
}
