import type { Point } from './geometry.ts';

/** A 3 × 3 matrix, row by row, that takes the points of one plane to those of another. */
export type Projection = readonly number[];

export interface PointPair {
  readonly from: Point;
  readonly to: Point;
}

export function project([a, b, c, d, e, f, g, h, i]: Projection, { x, y }: Point): Point {
  const depth = g * x + h * y + i;
  return { x: (a * x + b * y + c) / depth, y: (d * x + e * y + f) / depth };
}

export function determinant([a, b, c, d, e, f, g, h, i]: Projection): number {
  return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
}

export function inverse(projection: Projection): Projection {
  const at = (row: number, column: number): number => projection[(row % 3) * 3 + (column % 3)];
  return projection.map((_, index) => {
    const [column, row] = [Math.floor(index / 3), index % 3];
    const minor =
      at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
    return minor / determinant(projection);
  });
}

function product(first: Projection, second: Projection): Projection {
  return first.map((_, index) =>
    [0, 1, 2].reduce((sum, k) => sum + first[index - (index % 3) + k] * second[k * 3 + (index % 3)], 0),
  );
}

/** Least squares. Each equation is its coefficients, then its value. Null if they do not determine every unknown. */
function solve(equations: readonly number[][], firmness: number): number[] | null {
  const unknowns = equations[0].length - 1;
  const rows = Array.from({ length: unknowns }, (_, i) =>
    equations[0].map((_, j) => equations.reduce((sum, terms) => sum + terms[i] * terms[j], 0)),
  );
  // These rows are symmetric and positive, so they need no pivoting.
  for (const [i, pivot] of rows.entries()) {
    if (!(pivot[i] > firmness)) return null;
    for (const row of rows.filter((other) => other !== pivot)) {
      const share = row[i] / pivot[i];
      pivot.forEach((term, j) => (row[j] -= share * term));
    }
  }
  return rows.map((row, i) => row[unknowns] / row[i]);
}

/** Brings points around the origin at a distance of about one, so that `firmness` means the same at any scale. */
function normaliser(points: readonly Point[]): Projection {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x, y] = [mean((point) => point.x), mean((point) => point.y)];
  const k = 1 / mean((point) => Math.hypot(point.x - x, point.y - y));
  return [k, 0, -k * x, 0, k, -k * y, 0, 0, 1];
}

/** Two points turn and scale; three also stretch; four undo the slant of a photograph. */
const MODELS = {
  turned: {
    equations: ({ x, y }: Point, to: Point) => [
      [x, -y, 1, 0, to.x],
      [y, x, 0, 1, to.y],
    ],
    matrix: ([a, b, c, d]: number[]) => [a, -b, c, b, a, d, 0, 0, 1],
  },
  stretched: {
    equations: ({ x, y }: Point, to: Point) => [
      [x, y, 1, 0, 0, 0, to.x],
      [0, 0, 0, x, y, 1, to.y],
    ],
    matrix: (terms: number[]) => [...terms, 0, 0, 1],
  },
  slanted: {
    equations: ({ x, y }: Point, to: Point) => [
      [x, y, 1, 0, 0, 0, -x * to.x, -y * to.x, to.x],
      [0, 0, 0, x, y, 1, -x * to.y, -y * to.y, to.y],
    ],
    matrix: (terms: number[]) => [...terms, 1],
  },
};
export type Model = keyof typeof MODELS;

/** Points nearly in a line would let a slip of the hand warp the whole map. */
const FIRMNESS = 0.02;

/** Null if the matches are too few for the model, or too nearly in a line. */
export function fit(matches: readonly PointPair[], model: Model): Projection | null {
  if (matches.length < 2) return null;
  const [before, after] = [
    normaliser(matches.map(({ from }) => from)),
    normaliser(matches.map(({ to }) => to)),
  ];
  const { equations, matrix } = MODELS[model];
  const terms = solve(
    matches.flatMap(({ from, to }) => equations(project(before, from), project(after, to))),
    FIRMNESS,
  );
  const found = terms && product(inverse(after), product(matrix(terms), before));
  return found && Math.abs(determinant(found)) > 1e-9 ? found : null;
}
