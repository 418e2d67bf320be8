import { INPUT_NAMES, type NetworkName } from './inputs.ts';
import learned from './learned.json' with { type: 'json' };
import { Network, type NetworkData } from './network.ts';

export type Networks = Readonly<Record<NetworkName, Network>>;
export type Learned = Readonly<Record<NetworkName, NetworkData>>;

/** By default, those that ship with the game. */
export function networksOf(data: Learned = learned): Networks {
  const read = (name: NetworkName): Network => new Network(INPUT_NAMES[name], data[name]);
  return { unit: read('unit'), body: read('body'), objective: read('objective'), doubt: read('doubt') };
}
