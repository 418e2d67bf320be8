import type { Moment } from './moments.ts';

export const STRIDES = ['action', 'marker', 'turn'] as const;
export type Stride = (typeof STRIDES)[number];

/** For each size of step, the indexes of the moments at which it stops. */
export type Stops = Readonly<Record<Stride, readonly number[]>>;

export function stopsOf(moments: readonly Moment[]): Stops {
  const action = [...moments.keys()];
  const having = (...types: string[]): number[] =>
    action.filter((at) => moments[at].events.some(({ type }) => types.includes(type)));
  return { action, marker: having('marker', 'turn'), turn: having('turn') };
}

/** The next stop forward or back. With none left, the end or the start of the game. */
export function stepFrom(stops: Stops, at: number, stride: Stride, forward: boolean): number {
  return forward
    ? (stops[stride].find((stop) => stop > at) ?? stops.action.length - 1)
    : (stops[stride].findLast((stop) => stop < at) ?? 0);
}
