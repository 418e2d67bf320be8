export function ascending(numbers: readonly number[]): number[] {
  // Most lists here hold a few numbers, for which the built-in sort is slow to start.
  if (numbers.length > 16) return numbers.toSorted((a, b) => a - b);
  const sorted = numbers.slice();
  for (let next = 1; next < sorted.length; next++) {
    const value = sorted[next];
    let place = next;
    for (; place > 0 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1];
    sorted[place] = value;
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

/** Every selection of up to `most` items, the empty one first, each in the items' order. */
export function* subsets<T>(items: readonly T[], most = items.length): Generator<T[]> {
  yield [];
  if (most === 0) return;
  for (const [index, item] of items.entries()) {
    for (const rest of subsets(items.slice(index + 1), most - 1)) yield [item, ...rest];
  }
}

export function nonEmptySubsets<T>(items: readonly T[], most = items.length): T[][] {
  return items.length === 1 ? [[items[0]]] : [...subsets(items, most)].slice(1);
}

export function sameList(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function countOf(items: readonly number[], wanted: number): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}
