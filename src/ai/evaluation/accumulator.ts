import { FRENCH, type Side } from '../../battle/index.ts';
import { INPUT_SCALE, type Network } from './network.ts';

const MOST_INPUT = 127 / INPUT_SCALE;

/**
 * Runs one network for many rows (each unit, say), with incremental updates: a row keeps its hidden sums, so a change
 * costs only the inputs that it touches. The sums are integers, so the result is exactly that of a fresh computation.
 * After the rows come two more, one for each side, whose inputs are added to all of that side's rows.
 */
export class Accumulator {
  readonly rows: number;
  readonly width: number;
  /** By row, then input. */
  readonly inputs: Int8Array;
  /** By row: the points that its output is multiplied by, above 0 for the French and below for the Allies. */
  readonly stakes: Float64Array;
  /** By row: its fighting power, which scales the network's second set of output weights. */
  readonly powers: Float64Array;
  /** By input: values waiting for one `flush`, which is far quicker than a `set` for each. */
  readonly buffer: Float64Array;
  private readonly network: Network;
  private readonly sums: Int32Array;
  private readonly outputs: Float64Array;
  private readonly stale: Uint8Array;

  constructor(network: Network, powers: readonly number[]) {
    const rows = powers.length;
    this.network = network;
    this.rows = rows;
    this.width = network.width;
    this.inputs = new Int8Array((rows + 2) * network.width);
    this.buffer = new Float64Array(network.width);
    this.stakes = new Float64Array(rows);
    this.powers = Float64Array.from(powers);
    this.sums = new Int32Array((rows + 2) * network.neurons);
    this.outputs = new Float64Array(rows);
    this.stale = new Uint8Array(rows + 2).fill(1);
    for (const shared of [rows, rows + 1]) this.sums.set(network.biases, shared * network.neurons);
  }

  /** Copies the inputs `first` to `last` from the buffer into a row, clamped and quantised. */
  flush(row: number, first: number, last: number): void {
    const { buffer, inputs } = this;
    for (let input = first, at = row * this.width + first; input <= last; input++, at++) {
      const value = buffer[input];
      const bounded = value > MOST_INPUT ? MOST_INPUT : value < -MOST_INPUT ? -MOST_INPUT : value;
      const change = ((bounded * INPUT_SCALE + 128.5) | 0) - 128 - inputs[at];
      if (change !== 0) this.addToInput(row, input, change);
    }
  }

  set(row: number, input: number, value: number): void {
    this.buffer[input] = value;
    this.flush(row, input, input);
  }

  setFlag(row: number, input: number, holds: boolean): void {
    const change = (holds ? INPUT_SCALE : 0) - this.inputs[row * this.width + input];
    if (change !== 0) this.addToInput(row, input, change);
  }

  /** Sets a row's inputs to 0, from `first` on. */
  clear(row: number, first = 0): void {
    for (let input = first; input < this.width; input++) this.setFlag(row, input, false);
  }

  /** A row with a stake of 0 is not computed. */
  setStake(row: number, side: Side, points: number): void {
    const stake = side === FRENCH ? points : -points;
    if (stake === this.stakes[row]) return;
    this.stakes[row] = stake;
    this.stale[row] = 1;
  }

  /** The sum of each row's output times its stake, in points for the French. */
  total(): number {
    const { rows, stale, stakes, outputs } = this;
    if (stale[rows] || stale[rows + 1]) stale.fill(1, 0, rows).fill(0, rows);
    let total = 0;
    for (let row = 0; row < rows; row++) {
      if (stakes[row] === 0) continue;
      if (stale[row]) this.computeOutput(row);
      total += stakes[row] * outputs[row];
    }
    return total;
  }

  /** As of the last `total`. */
  outputOf(row: number): number {
    return this.stakes[row] === 0 ? 0 : this.outputs[row];
  }

  private addToInput(row: number, input: number, change: number): void {
    const { sums } = this;
    const { neurons, weights } = this.network;
    this.inputs[row * this.width + input] += change;
    this.stale[row] = 1;
    // Unrolled by four; `Network` checks that the number of neurons allows it.
    for (
      let sum = row * neurons, end = sum + neurons, weight = input * neurons;
      sum < end;
      sum += 4, weight += 4
    ) {
      sums[sum] += Math.imul(change, weights[weight]);
      sums[sum + 1] += Math.imul(change, weights[weight + 1]);
      sums[sum + 2] += Math.imul(change, weights[weight + 2]);
      sums[sum + 3] += Math.imul(change, weights[weight + 3]);
    }
  }

  private computeOutput(row: number): void {
    const { sums } = this;
    const { neurons, outputs, outputsByPower } = this.network;
    const own = row * neurons;
    const shared = (this.stakes[row] > 0 ? this.rows : this.rows + 1) * neurons;
    let plain = 0;
    let byPower = 0;
    for (let neuron = 0; neuron < neurons; neuron++) {
      const sum = (sums[own + neuron] + sums[shared + neuron]) | 0;
      // ReLU, without a branch.
      const level = sum & ~(sum >> 31);
      plain += level * outputs[neuron];
      byPower += level * outputsByPower[neuron];
    }
    this.stale[row] = 0;
    this.outputs[row] = plain + this.powers[row] * byPower;
  }
}
