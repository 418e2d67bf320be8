import { INPUT_GRAIN, WEIGHT_GRAIN, type NetworkData } from '../../src/ai/evaluation/network.ts';
import type { Random } from '../../src/rules/index.ts';
import { Optimiser } from './optimiser.ts';
import { grainsOf, inputOf, rowOf, type SheetTrace } from './trace.ts';

/** What is kept is the mean of about so many steps' weights, which is steadier than the last. */
const MEMORY = 600;

/** One network in floating point, with its gradients. */
export class Learner {
  private readonly names: readonly string[];
  private readonly cells: number;
  /** The hidden weights by input, then cell; then the biases, the outputs, and the outputs by power. */
  private readonly weights: Float64Array;
  private readonly settled: Float64Array;
  private readonly gradient: Float64Array;
  private readonly hidden: Optimiser;
  private readonly output: Optimiser;
  private sums = new Float64Array();
  private steps = 0;

  /** A network whose outputs are all 0 is begun afresh. */
  constructor(names: readonly string[], data: NetworkData, random: Random) {
    const isBlank = data.outputs.every((weight) => weight === 0);
    const lot = (size: number): number => size * (random.below(2001) / 1000 - 1);
    const hidden = (grains: readonly number[] | undefined): number[] =>
      data.biases.map((_, cell) => (isBlank ? lot(0.25) : (grains?.[cell] ?? 0) / WEIGHT_GRAIN));
    this.names = names;
    this.cells = data.biases.length;
    this.weights = Float64Array.from([
      ...names.flatMap((name) => hidden(data.inputs[name])),
      ...hidden(data.biases).map((bias) => (isBlank ? bias + 0.2 : bias)),
      ...[...data.outputs, ...data.outputsByPower].map((weight) => (isBlank ? lot(0.03) : weight)),
    ]);
    this.settled = this.weights.slice();
    this.gradient = new Float64Array(this.weights.length);
    this.hidden = new Optimiser(names.length + 1, this.cells);
    this.output = new Optimiser(2, this.cells);
  }

  /** Adds its output at each moment of a game to `totals`. */
  forward(trace: SheetTrace, totals: Float64Array): void {
    const { weights, cells } = this;
    const { powers, ends, stakes } = trace;
    const rows = powers.length;
    const biases = this.names.length * cells;
    const [outputs, byPower] = [biases + cells, biases + 2 * cells];
    const sums = (this.sums = new Float64Array((rows + 2) * cells));
    for (const shared of [rows, rows + 1]) sums.set(weights.subarray(biases, outputs), shared * cells);
    for (let moment = 0; moment < ends.length; moment++) {
      this.shift(trace, moment);
      let total = 0;
      for (let row = 0; row < rows; row++) {
        const stake = stakes[moment * rows + row];
        if (stake === 0) continue;
        const own = row * cells;
        const shared = (stake > 0 ? rows : rows + 1) * cells;
        let plain = 0;
        let powered = 0;
        for (let cell = 0; cell < cells; cell++) {
          const sum = sums[own + cell] + sums[shared + cell];
          const twice = sum + Math.abs(sum);
          plain += twice * weights[outputs + cell];
          powered += twice * weights[byPower + cell];
        }
        total += stake * (plain + powers[row] * powered);
      }
      totals[moment] += total / 2;
    }
  }

  /** After `forward` on the same trace: adds to the gradient, given the loss's slope at each moment. */
  backward(trace: SheetTrace, slopes: Float64Array): void {
    const { weights, gradient, sums, cells } = this;
    const { powers, changes, ends, stakes } = trace;
    const rows = powers.length;
    const biases = this.names.length * cells;
    const [outputs, byPower] = [biases + cells, biases + 2 * cells];
    // A change in an input tells on every later moment, so each row sums its slopes from the end.
    const later = new Float64Array(sums.length);
    for (let moment = ends.length - 1; moment >= 0; moment--) {
      for (let row = 0; row < rows; row++) {
        const stake = stakes[moment * rows + row];
        if (stake === 0) continue;
        const slope = slopes[moment] * stake;
        const poweredSlope = slope * powers[row];
        const own = row * cells;
        const shared = (stake > 0 ? rows : rows + 1) * cells;
        for (let cell = 0; cell < cells; cell++) {
          const sum = sums[own + cell] + sums[shared + cell];
          if (sum <= 0) continue;
          const inward = slope * weights[outputs + cell] + poweredSlope * weights[byPower + cell];
          gradient[outputs + cell] += slope * sum;
          gradient[byPower + cell] += poweredSlope * sum;
          later[own + cell] += inward;
          later[shared + cell] += inward;
        }
      }
      for (let place = moment === 0 ? 0 : ends[moment - 1]; place < ends[moment]; place++) {
        const change = grainsOf(changes[place]) / INPUT_GRAIN;
        const row = rowOf(changes[place]) * cells;
        const input = inputOf(changes[place]) * cells;
        for (let cell = 0; cell < cells; cell++) {
          gradient[input + cell] += change * later[row + cell];
          sums[row + cell] -= change * weights[input + cell];
        }
      }
    }
    for (let cell = 0; cell < cells; cell++)
      gradient[biases + cell] += later[rows * cells + cell] + later[(rows + 1) * cells + cell];
  }

  /** Follows the gradient gathered so far. `decay` draws each weight toward 0. */
  step(rate: number, decay: number): void {
    const { weights, settled, gradient, hidden, output } = this;
    const steps = ++this.steps;
    const firstOutput = weights.length - 2 * this.cells;
    const direction = [
      ...hidden.direction(gradient.subarray(0, firstOutput)),
      ...output.direction(gradient.subarray(firstOutput)),
    ];
    for (let at = 0; at < weights.length; at++) {
      // An output weight is felt in every row at once, so it moves more gently.
      const pace = rate * Math.min(1, steps / 100) * (at < firstOutput ? 1 : 0.2);
      weights[at] -= pace * (direction[at] + decay * weights[at]);
      settled[at] += (weights[at] - settled[at]) / Math.min(MEMORY, 1 + steps / 4);
    }
    gradient.fill(0);
  }

  get data(): NetworkData {
    const { cells, names } = this;
    const block = (place: number): number[] => [...this.settled.subarray(place * cells, (place + 1) * cells)];
    const grains = (place: number): number[] =>
      block(place).map((weight) => Math.round(weight * WEIGHT_GRAIN));
    const rounded = (place: number): number[] => block(place).map((weight) => Number(weight.toFixed(5)));
    return {
      inputs: Object.fromEntries(names.map((name, input) => [name, grains(input)])),
      biases: grains(names.length),
      outputs: rounded(names.length + 1),
      outputsByPower: rounded(names.length + 2),
    };
  }

  private shift({ changes, ends }: SheetTrace, moment: number): void {
    const { weights, sums, cells } = this;
    for (let place = moment === 0 ? 0 : ends[moment - 1]; place < ends[moment]; place++) {
      const change = grainsOf(changes[place]) / INPUT_GRAIN;
      const row = rowOf(changes[place]) * cells;
      const input = inputOf(changes[place]) * cells;
      for (let cell = 0; cell < cells; cell += 4) {
        sums[row + cell] += change * weights[input + cell];
        sums[row + cell + 1] += change * weights[input + cell + 1];
        sums[row + cell + 2] += change * weights[input + cell + 2];
        sums[row + cell + 3] += change * weights[input + cell + 3];
      }
    }
  }
}
