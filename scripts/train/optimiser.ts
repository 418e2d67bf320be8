const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
/** The eigenbases are refined once in this many steps. */
const PERIOD = 20;

/** In row-major order. */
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

/** The product of `a` and the transpose of `b`. */
function timesTransposed(a: Matrix, b: Matrix): Matrix {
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

/** The eigenvectors of the running covariance of a gradient's rows: one to each row of `axes`, the strongest first. */
class Eigenbasis {
  axes: Matrix;
  private readonly covariance: Matrix;

  constructor(size: number) {
    this.axes = zeros(size, size);
    this.covariance = zeros(size, size);
    for (let at = 0; at < size; at++) this.axes.values[at * size + at] = 1;
  }

  note(gradient: Matrix): void {
    const { values } = this.covariance;
    timesTransposed(gradient, gradient).values.forEach(
      (value, at) => (values[at] += (1 - SMOOTHING) * (value - values[at])),
    );
  }

  /** One round of orthogonal iteration, which follows the slow drift of the directions well enough. */
  refine(): void {
    const size = this.axes.rows;
    const { values } = timesTransposed(this.axes, this.covariance);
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
 * Adam in the eigenbasis of the gradient's covariance (SOAP: Vyas and others, 2024). Many inputs are correlated, and
 * plain Adam then takes many times as long.
 */
export class Optimiser {
  private readonly shape: Omit<Matrix, 'values'>;
  private readonly rowBasis: Eigenbasis;
  private readonly columnBasis: Eigenbasis;
  private readonly momentum: Float64Array;
  private readonly secondMoment: Float64Array;
  private steps = 0;

  constructor(rows: number, columns: number) {
    this.shape = { rows, columns };
    this.rowBasis = new Eigenbasis(rows);
    this.columnBasis = new Eigenbasis(columns);
    this.momentum = new Float64Array(rows * columns);
    this.secondMoment = new Float64Array(rows * columns);
  }

  /** Which way to move each weight, for a rate of 1. */
  direction(values: Float64Array): Float64Array {
    const { shape, rowBasis, columnBasis, momentum, secondMoment } = this;
    const gradient = { ...shape, values };
    rowBasis.note(gradient);
    columnBasis.note(transposed(gradient));
    if (++this.steps % PERIOD === 0 || this.steps < PERIOD)
      for (const basis of [rowBasis, columnBasis]) basis.refine();
    values.forEach((value, at) => (momentum[at] += (1 - MOMENTUM) * (value - momentum[at])));

    const rotated = (matrix: Matrix): Float64Array =>
      timesTransposed(rowBasis.axes, timesTransposed(columnBasis.axes, matrix)).values;
    rotated(gradient).forEach(
      (value, at) => (secondMoment[at] += (1 - SMOOTHING) * (value ** 2 - secondMoment[at])),
    );
    const biasCorrection = 1 - SMOOTHING ** this.steps;
    const scaled = rotated({ ...shape, values: momentum }).map((value, at) =>
      Math.max(-2, Math.min(2, value / (Math.sqrt(secondMoment[at] / biasCorrection) + 1e-6))),
    );
    return timesTransposed(
      transposed(rowBasis.axes),
      timesTransposed(transposed(columnBasis.axes), { ...shape, values: scaled }),
    ).values;
  }
}
