export function ascending(numbers: readonly number[]): number[] {
  // Most lists here hold a few numbers, for which the built-in sort is slow to start.
  if (numbers.length > 16) return numbers.toSorted((a, b) => a - b);
  const sorted = numbers.slice();
  for (let next = 1; next < sorted.length; next++) {
    const value = sorted[next];
    let index = next;
    for (; index > 0 && sorted[index - 1] > value; index--) sorted[index] = sorted[index - 1];
    sorted[index] = value;
  }
  return sorted;
}

/** The items that score lowest. */
export function lowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  if (items.length <= 1) return items.slice();
  let kept: T[] = [];
  let best = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < best) {
      best = value;
      kept = [item];
    } else if (value === best) kept.push(item);
  }
  return kept;
}

/**
 * Every subset of the items, lazily: the empty one first, each in the items' order. A subset that fails `fits` is
 * pruned with all that begin with it, so a long list need not cost 2 to the power of its length.
 */
export function* subsets<T>(
  items: readonly T[],
  fits: (chosen: T[]) => boolean = () => true,
): Generator<T[]> {
  yield [];
  const indexes: number[] = [];
  for (let next = 0; next < items.length || indexes.length > 0; next++) {
    if (next === items.length) {
      next = indexes.pop()!;
      continue;
    }
    const chosen = [...indexes, next].map((index) => items[index]);
    if (!fits(chosen)) continue;
    indexes.push(next);
    yield chosen;
  }
}

export function* nonEmptySubsets<T>(items: readonly T[], fits: (chosen: T[]) => boolean): Generator<T[]> {
  for (const chosen of subsets(items, fits)) if (chosen.length > 0) yield chosen;
}

/** The first `most` items of a sequence that may be far too long to list. */
export function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === most) break;
  return first;
}

export function sameList<T extends number | boolean>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function countOf(items: readonly number[], wanted: number): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}
