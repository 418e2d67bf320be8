/** Inputs are quantised: 1 is stored as this integer, in a signed byte. */
export const INPUT_SCALE = 32;
/** Hidden weights are quantised too, since integers add up exactly in any order. */
export const WEIGHT_SCALE = 1024;

/** A network as `npm run train` writes it. */
export interface NetworkData {
  /** By input's name: its quantised weight in each hidden neuron. An input that is missing has weights of 0. */
  readonly inputs: Readonly<Record<string, readonly number[]>>;
  readonly biases: readonly number[];
  /** By hidden neuron: its weight in the output, and how much that grows with a row's power. */
  readonly outputs: readonly number[];
  readonly outputsByPower: readonly number[];
}

/** One hidden layer of ReLU neurons, and one output. */
export class Network {
  readonly width: number;
  readonly neurons: number;
  /** By input, then neuron. */
  readonly weights: Int32Array;
  readonly biases: Int32Array;
  readonly outputs: Float64Array;
  readonly outputsByPower: Float64Array;

  constructor(names: readonly string[], data: NetworkData) {
    const toOutput = (weight: number): number => weight / (INPUT_SCALE * WEIGHT_SCALE);
    this.width = names.length;
    this.neurons = data.biases.length;
    // `Accumulator` adds up four neurons at a time.
    if (this.neurons % 4 !== 0)
      throw new RangeError(`A network has a multiple of 4 neurons, not ${this.neurons}`);
    this.weights = new Int32Array(this.width * this.neurons);
    names.forEach((name, input) => this.weights.set(data.inputs[name] ?? [], input * this.neurons));
    this.biases = Int32Array.from(data.biases, (bias) => bias * INPUT_SCALE);
    this.outputs = Float64Array.from(data.outputs, toOutput);
    this.outputsByPower = Float64Array.from(data.outputsByPower, toOutput);
  }
}

/** Each name's index in the list, counted from `first`. */
export function indicesOf<Name extends string>(names: readonly Name[], first = 0): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, first + index])) as Record<Name, number>;
}
