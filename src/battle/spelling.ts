import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 80;

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** Normalises a word for comparison: drops case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether two folded words differ by one typo: a letter added, dropped or mistyped, or two swapped. */
export function isSlipFor(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const letters = (text: string): string => [...text].sort().join('');
  const edits = distance(a, b);
  return Math.max(a.length, b.length) > 2 && (edits <= 1 || (edits === 2 && letters(a) === letters(b)));
}

/** The words to suggest for a mistyped one. They are folded once, on first use. */
export class Candidates {
  private readonly words: Iterable<string>;
  private folded: (readonly [word: string, folded: string])[] | undefined;

  constructor(words: Iterable<string>) {
    this.words = words;
  }

  /** The candidate nearest to a word by edit distance, if any is near enough. */
  nearest(word: string): string | undefined {
    const typed = fold(word.slice(0, LONGEST_WORD));
    let best: string | undefined;
    let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
    for (const [candidate, known] of (this.folded ??= Array.from(this.words, (each) => [each, fold(each)]))) {
      // The start or the end of an id counts as a near miss too.
      const isPart = typed.length >= 4 && (known.startsWith(typed) || known.endsWith(typed));
      const isFar = Math.abs(typed.length - known.length) >= least;
      const edits = Math.min(isFar ? Infinity : distance(typed, known), isPart ? 2 : Infinity);
      if (edits < least && edits < typed.length) [best, least] = [candidate, edits];
    }
    return best;
  }
}

export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  return new Candidates(candidates).nearest(word);
}
