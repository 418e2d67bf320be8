const FRACTIONS: Readonly<Record<string, number>> = { '½': 0.5, '¼': 0.25, '¾': 0.75 };

function magnitudesOf(text: string): number[] {
  const [, whole, fraction] = /^(\d*) ?([½¼¾])$/.exec(text) ?? [];
  if (fraction) return [Number(whole) + FRACTIONS[fraction]];
  if (text === '1/2') return [0.5];
  const readings: number[] = [];
  if (/^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) readings.push(Number(text.replace(',', '.')));
  const grouped = /^([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped) readings.push(Number(`${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}`));
  return readings;
}

/** Each number that a cell may mean: `2,341` is two numbers, until the column's bounds rule one out. */
export function readingsOf(cell: string): number[] {
  const text = cell.length > 40 ? '' : cell.replace(/\s+/g, ' ');
  const bracketed = /^\( ?([^()]+?) ?\)$/.exec(text)?.[1];
  // `(1)` is 1 on a counter, and −1 to an accountant.
  if (bracketed) return [...new Set([bracketed, `-${bracketed}`].flatMap(readingsOf))];
  const [, sign, digits, percent] = /^([-+−–]?) ?(.*?) ?(%?)$/.exec(text)!;
  const scale = (sign === '' || sign === '+' ? 1 : -1) * (percent ? 100 : 1);
  return magnitudesOf(digits).map((magnitude) => magnitude / scale || 0);
}
