import { svg, type Markup } from './markup.ts';

interface Frame {
  readonly width: number;
  readonly height: number;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 12, 10, 38];

/** The least of 1, 2, 5, 10, 20… and their tenths that cuts a span into so many parts at most. */
export function roundStep(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => step * parts >= span)!;
}

/** The axes of a chart: `x` from `first` to `last`, and `y` from 0 to a round number that holds `most`. */
export class Plot {
  private readonly frame: Frame;
  private readonly first: number;
  private readonly last: number;
  private readonly step: number;
  private readonly steps: number;

  constructor(frame: Frame, first: number, last: number, most: number) {
    this.frame = frame;
    this.first = first;
    this.last = last;
    this.step = roundStep(most || 1, 5);
    this.steps = Math.ceil((most || 1) / this.step);
  }

  x(value: number): number {
    return LEFT + ((value - this.first) / (this.last - this.first)) * (this.frame.width - LEFT - RIGHT);
  }

  y(value: number): number {
    const { height } = this.frame;
    return height - BOTTOM - (value / (this.step * this.steps)) * (height - TOP - BOTTOM);
  }

  draw(title: string, axes: Axes, marks: readonly Markup[]): Markup {
    const { width, height } = this.frame;
    const levels = Array.from({ length: this.steps + 1 }, (_, index) => index * this.step).map(
      (level) => svg`<path class="rule" d="M${LEFT} ${this.y(level)}H${width - RIGHT}"/>
        <text x="${LEFT - 6}" y="${this.y(level) + 4}" text-anchor="end">${axes.level(level)}</text>`,
    );
    const ticks = axes.ticks.map(
      ([at, label]) => svg`<text x="${this.x(at)}" y="${height - BOTTOM + 16}">${label}</text>`,
    );
    return svg`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}">
      ${levels}${marks}${ticks}<text x="${(LEFT + width - RIGHT) / 2}" y="${height - 4}">${axes.across}</text></svg>`;
  }
}

interface Axes {
  /** What runs along the bottom. */
  readonly across: string;
  readonly ticks: readonly (readonly [number, string])[];
  readonly level: (value: number) => string;
}
