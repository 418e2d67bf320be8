import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 80;

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** A word less what people write in many ways: case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** One letter added, dropped or mistyped, or two swapped. */
export function isSlipFor(word: string, other: string): boolean {
  const [a, b] = [fold(word), fold(other)];
  const letters = (text: string): string => [...text].sort().join('');
  const edits = distance(a, b);
  return Math.max(a.length, b.length) > 2 && (edits <= 1 || (edits === 2 && letters(a) === letters(b)));
}

/** The candidate that a mistyped word most likely stands for, if any is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(word.slice(0, LONGEST_WORD));
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const known = fold(candidate);
    // The start or the end of an id is as good a hint as a slip of the finger.
    const isPart = typed.length >= 4 && (known.startsWith(typed) || known.endsWith(typed));
    const edits = Math.min(distance(typed, known), isPart ? 2 : Infinity);
    if (edits < least && edits < typed.length) [best, least] = [candidate, edits];
  }
  return best;
}
