// Sets of units or directions, kept as small integers with a bit for each.

/** The most that such a set can hold. */
export const MOST_BITS = 30;

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
