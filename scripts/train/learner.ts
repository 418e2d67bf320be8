import { INPUT_SCALE, WEIGHT_SCALE, type NetworkData } from '../../src/ai/evaluation/network.ts';
import type { Random } from '../../src/rules/index.ts';
import { Optimiser } from './optimiser.ts';
import { deltaOf, inputOf, rowOf, type NetworkTrace } from './trace.ts';

/** The weights that are saved are a moving average over about this many steps, which is steadier than the last. */
const MEMORY = 600;

/** One network in floating point, with its gradients. */
export class Learner {
  private readonly names: readonly string[];
  private readonly neurons: number;
  /** The hidden weights by input, then neuron; then the biases, the outputs, and the outputs by power. */
  private readonly weights: Float64Array;
  private readonly averaged: Float64Array;
  private readonly gradient: Float64Array;
  private readonly hidden: Optimiser;
  private readonly output: Optimiser;
  private sums = new Float64Array();
  private steps = 0;

  /** A network whose outputs are all 0 is begun afresh. */
  constructor(names: readonly string[], data: NetworkData, random: Random) {
    const isBlank = data.outputs.every((weight) => weight === 0);
    const uniform = (size: number): number => size * (random.below(2001) / 1000 - 1);
    const hidden = (quantised: readonly number[] | undefined): number[] =>
      data.biases.map((_, neuron) => (isBlank ? uniform(0.25) : (quantised?.[neuron] ?? 0) / WEIGHT_SCALE));
    this.names = names;
    this.neurons = data.biases.length;
    this.weights = Float64Array.from([
      ...names.flatMap((name) => hidden(data.inputs[name])),
      ...hidden(data.biases).map((bias) => (isBlank ? bias + 0.2 : bias)),
      ...[...data.outputs, ...data.outputsByPower].map((weight) => (isBlank ? uniform(0.03) : weight)),
    ]);
    this.averaged = this.weights.slice();
    this.gradient = new Float64Array(this.weights.length);
    this.hidden = new Optimiser(names.length + 1, this.neurons);
    this.output = new Optimiser(2, this.neurons);
  }

  /** Adds its output at each moment of a game to `totals`. */
  forward(trace: NetworkTrace, totals: Float64Array): void {
    const { weights, neurons } = this;
    const { powers, ends, stakes } = trace;
    const rows = powers.length;
    const biases = this.names.length * neurons;
    const [outputs, byPower] = [biases + neurons, biases + 2 * neurons];
    const sums = (this.sums = new Float64Array((rows + 2) * neurons));
    for (const shared of [rows, rows + 1]) sums.set(weights.subarray(biases, outputs), shared * neurons);
    for (let moment = 0; moment < ends.length; moment++) {
      this.applyChanges(trace, moment);
      let total = 0;
      for (let row = 0; row < rows; row++) {
        const stake = stakes[moment * rows + row];
        if (stake === 0) continue;
        const own = row * neurons;
        const shared = (stake > 0 ? rows : rows + 1) * neurons;
        let plain = 0;
        let powered = 0;
        for (let neuron = 0; neuron < neurons; neuron++) {
          const sum = sums[own + neuron] + sums[shared + neuron];
          const twice = sum + Math.abs(sum);
          plain += twice * weights[outputs + neuron];
          powered += twice * weights[byPower + neuron];
        }
        total += stake * (plain + powers[row] * powered);
      }
      totals[moment] += total / 2;
    }
  }

  /** After `forward` on the same trace: adds to the gradient, given the loss's slope at each moment. */
  backward(trace: NetworkTrace, slopes: Float64Array): void {
    const { weights, gradient, sums, neurons } = this;
    const { powers, changes, ends, stakes } = trace;
    const rows = powers.length;
    const biases = this.names.length * neurons;
    const [outputs, byPower] = [biases + neurons, biases + 2 * neurons];
    // A change in an input affects every later moment, so each row sums its slopes from the end.
    const later = new Float64Array(sums.length);
    for (let moment = ends.length - 1; moment >= 0; moment--) {
      for (let row = 0; row < rows; row++) {
        const stake = stakes[moment * rows + row];
        if (stake === 0) continue;
        const slope = slopes[moment] * stake;
        const poweredSlope = slope * powers[row];
        const own = row * neurons;
        const shared = (stake > 0 ? rows : rows + 1) * neurons;
        for (let neuron = 0; neuron < neurons; neuron++) {
          const sum = sums[own + neuron] + sums[shared + neuron];
          if (sum <= 0) continue;
          const inward = slope * weights[outputs + neuron] + poweredSlope * weights[byPower + neuron];
          gradient[outputs + neuron] += slope * sum;
          gradient[byPower + neuron] += poweredSlope * sum;
          later[own + neuron] += inward;
          later[shared + neuron] += inward;
        }
      }
      for (let index = moment === 0 ? 0 : ends[moment - 1]; index < ends[moment]; index++) {
        const change = deltaOf(changes[index]) / INPUT_SCALE;
        const row = rowOf(changes[index]) * neurons;
        const input = inputOf(changes[index]) * neurons;
        for (let neuron = 0; neuron < neurons; neuron++) {
          gradient[input + neuron] += change * later[row + neuron];
          sums[row + neuron] -= change * weights[input + neuron];
        }
      }
    }
    for (let neuron = 0; neuron < neurons; neuron++)
      gradient[biases + neuron] += later[rows * neurons + neuron] + later[(rows + 1) * neurons + neuron];
  }

  /** Follows the gradient gathered so far. `decay` draws each weight toward 0. */
  step(rate: number, decay: number): void {
    const { weights, averaged, gradient, hidden, output } = this;
    const steps = ++this.steps;
    const firstOutput = weights.length - 2 * this.neurons;
    const direction = [
      ...hidden.direction(gradient.subarray(0, firstOutput)),
      ...output.direction(gradient.subarray(firstOutput)),
    ];
    for (let at = 0; at < weights.length; at++) {
      // An output weight affects every row at once, so it takes smaller steps.
      const pace = rate * Math.min(1, steps / 100) * (at < firstOutput ? 1 : 0.2);
      weights[at] -= pace * (direction[at] + decay * weights[at]);
      averaged[at] += (weights[at] - averaged[at]) / Math.min(MEMORY, 1 + steps / 4);
    }
    gradient.fill(0);
  }

  get data(): NetworkData {
    const { neurons, names } = this;
    const block = (index: number): number[] => [
      ...this.averaged.subarray(index * neurons, (index + 1) * neurons),
    ];
    const quantised = (index: number): number[] =>
      block(index).map((weight) => Math.round(weight * WEIGHT_SCALE));
    const rounded = (index: number): number[] => block(index).map((weight) => Number(weight.toFixed(5)));
    return {
      inputs: Object.fromEntries(names.map((name, input) => [name, quantised(input)])),
      biases: quantised(names.length),
      outputs: rounded(names.length + 1),
      outputsByPower: rounded(names.length + 2),
    };
  }

  private applyChanges({ changes, ends }: NetworkTrace, moment: number): void {
    const { weights, sums, neurons } = this;
    for (let index = moment === 0 ? 0 : ends[moment - 1]; index < ends[moment]; index++) {
      const change = deltaOf(changes[index]) / INPUT_SCALE;
      const row = rowOf(changes[index]) * neurons;
      const input = inputOf(changes[index]) * neurons;
      for (let neuron = 0; neuron < neurons; neuron += 4) {
        sums[row + neuron] += change * weights[input + neuron];
        sums[row + neuron + 1] += change * weights[input + neuron + 1];
        sums[row + neuron + 2] += change * weights[input + neuron + 2];
        sums[row + neuron + 3] += change * weights[input + neuron + 3];
      }
    }
  }
}
