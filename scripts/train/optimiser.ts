const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
/** The axes are brought up to date after so many steps. */
const PERIOD = 20;

/** Row by row. */
interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

function transposed({ rows, columns, values }: Matrix): Matrix {
  const turned = zeros(columns, rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      turned.values[column * rows + row] = values[row * columns + column];
  return turned;
}

function dot(a: Float64Array, inA: number, b: Float64Array, inB: number, length: number): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += a[inA + at] * b[inB + at];
  return sum;
}

/** Each row of one against each row of the other. */
function crossed(a: Matrix, b: Matrix): Matrix {
  const product = zeros(a.rows, b.rows);
  for (let row = 0; row < a.rows; row++)
    for (let other = 0; other < b.rows; other++)
      product.values[row * b.rows + other] = dot(
        a.values,
        row * a.columns,
        b.values,
        other * a.columns,
        a.columns,
      );
  return product;
}

/** The directions in which a gradient's rows vary together: one to each row of `axes`, the strongest first. */
class Frame {
  axes: Matrix;
  private readonly spread: Matrix;

  constructor(size: number) {
    this.axes = zeros(size, size);
    this.spread = zeros(size, size);
    for (let at = 0; at < size; at++) this.axes.values[at * size + at] = 1;
  }

  note(gradient: Matrix): void {
    const { values } = this.spread;
    crossed(gradient, gradient).values.forEach(
      (value, at) => (values[at] += (1 - SMOOTHING) * (value - values[at])),
    );
  }

  /** One round of orthogonal iteration, which follows the slow drift of the directions well enough. */
  turn(): void {
    const size = this.axes.rows;
    const { values } = crossed(this.axes, this.spread);
    // A little of each old axis keeps those along which nothing has varied.
    const floor = 1e-9 * Math.max(1e-9, ...values.subarray(0, size).map(Math.abs));
    this.axes.values.forEach((value, at) => (values[at] += floor * value));
    for (let row = 0; row < values.length; row += size) {
      for (let pass = 0; pass < 2; pass++) {
        for (let before = 0; before < row; before += size) {
          const overlap = dot(values, row, values, before, size);
          for (let at = 0; at < size; at++) values[row + at] -= overlap * values[before + at];
        }
      }
      const length = Math.sqrt(dot(values, row, values, row, size));
      for (let at = 0; at < size; at++) values[row + at] /= length;
    }
    this.axes = { ...this.axes, values };
  }
}

/**
 * Adam along the gradient's own axes (SOAP: Vyas and others, 2024). Many inputs move together, and plain Adam then
 * takes many times as long.
 */
export class Optimiser {
  private readonly shape: Omit<Matrix, 'values'>;
  private readonly down: Frame;
  private readonly across: Frame;
  private readonly drift: Float64Array;
  private readonly energy: Float64Array;
  private steps = 0;

  constructor(rows: number, columns: number) {
    this.shape = { rows, columns };
    this.down = new Frame(rows);
    this.across = new Frame(columns);
    this.drift = new Float64Array(rows * columns);
    this.energy = new Float64Array(rows * columns);
  }

  /** Which way to move each weight, for a rate of 1. */
  direction(values: Float64Array): Float64Array {
    const { shape, down, across, drift, energy } = this;
    const gradient = { ...shape, values };
    down.note(gradient);
    across.note(transposed(gradient));
    if (++this.steps % PERIOD === 0 || this.steps < PERIOD) for (const frame of [down, across]) frame.turn();
    values.forEach((value, at) => (drift[at] += (1 - MOMENTUM) * (value - drift[at])));

    const framed = (matrix: Matrix): Float64Array => crossed(down.axes, crossed(across.axes, matrix)).values;
    framed(gradient).forEach((value, at) => (energy[at] += (1 - SMOOTHING) * (value ** 2 - energy[at])));
    const young = 1 - SMOOTHING ** this.steps;
    const scaled = framed({ ...shape, values: drift }).map((value, at) =>
      Math.max(-2, Math.min(2, value / (Math.sqrt(energy[at] / young) + 1e-6))),
    );
    return crossed(transposed(down.axes), crossed(transposed(across.axes), { ...shape, values: scaled }))
      .values;
  }
}
