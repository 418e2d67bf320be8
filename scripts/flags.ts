// A mistyped flag stops a script at once, before it spends hours on the wrong games.

export function oneOf<Name extends string>(flag: string, given: string, names: readonly Name[]): Name {
  const name = names.find((each) => each === given);
  if (name === undefined) throw new RangeError(`--${flag} takes one of ${names.join(', ')}, not "${given}"`);
  return name;
}

export function aboveZero(flag: string, given: string): number {
  const number = Number(given);
  if (!(number > 0 && number < Infinity))
    throw new RangeError(`--${flag} takes a number above 0, not "${given}"`);
  return number;
}

export function wholeNumber(flag: string, given: string, least: number): number {
  if (!(/^\d+$/.test(given) && Number(given) >= least))
    throw new RangeError(`--${flag} takes a whole number of ${least} or more, not "${given}"`);
  return Number(given);
}
