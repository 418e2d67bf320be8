/** An input is kept as a whole number of these parts of 1, in a byte. */
export const INPUT_SCALE = 32;
/** Likewise a weight of the hidden layer. Whole numbers add up exactly, in any order. */
export const WEIGHT_SCALE = 1024;

/** A network as `npm run train` writes it. */
export interface NetworkData {
  /** By input's name: its weight in each hidden cell, in grains. An input that is not named counts for nothing. */
  readonly inputs: Readonly<Record<string, readonly number[]>>;
  readonly biases: readonly number[];
  /** By hidden cell: its weight in the output, and how much that grows with a row's power. */
  readonly outputs: readonly number[];
  readonly outputsByPower: readonly number[];
}

/** One hidden layer of rectified cells, and one output. */
export class Network {
  readonly width: number;
  readonly neurons: number;
  /** By input, then cell. */
  readonly weights: Int32Array;
  readonly biases: Int32Array;
  readonly outputs: Float64Array;
  readonly outputsByPower: Float64Array;

  constructor(names: readonly string[], data: NetworkData) {
    const toOutput = (weight: number): number => weight / (INPUT_SCALE * WEIGHT_SCALE);
    this.width = names.length;
    this.neurons = data.biases.length;
    // Sheets add up four cells at a time.
    if (this.neurons % 4 !== 0)
      throw new RangeError(`A network has a multiple of 4 cells, not ${this.neurons}`);
    this.weights = new Int32Array(this.width * this.neurons);
    names.forEach((name, input) => this.weights.set(data.inputs[name] ?? [], input * this.neurons));
    this.biases = Int32Array.from(data.biases, (bias) => bias * INPUT_SCALE);
    this.outputs = Float64Array.from(data.outputs, toOutput);
    this.outputsByPower = Float64Array.from(data.outputsByPower, toOutput);
  }
}

/** Each name's place in a list. */
export function indicesOf<Name extends string>(names: readonly Name[], first = 0): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, first + index])) as Record<Name, number>;
}
