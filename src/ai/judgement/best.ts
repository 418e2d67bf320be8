/** The item worth most, the first on a tie; undefined if none is worth more than `least`. */
export function best<T>(items: Iterable<T>, worth: (item: T) => number, least = -Infinity): T | undefined {
  let chosen: T | undefined;
  let most = least;
  for (const item of items) {
    const value = worth(item);
    if (value > most) {
      most = value;
      chosen = item;
    }
  }
  return chosen;
}
