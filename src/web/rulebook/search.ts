import { linesOf, RULINGS, textOf, type Book, type Entry, type Line } from './book.ts';

const PLAIN: Readonly<Record<string, string>> = { '’': "'", '−': '-', '–': '-' };

/** Drops case and accents letter for letter, so that a match has the same place in the original. */
function fold(text: string): string {
  return text.replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter.normalize('NFD')[0]).toLowerCase();
}

/** Matches from the start of a word or number, so that "ordered" does not find "disordered". */
function patternOf(words: readonly string[]): string {
  const phrase = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s+');
  return /^\w/.test(phrase) ? `(?<!\\w|\\d\\.)${phrase}` : phrase;
}

export function rulingLinesOf({ rulings }: Entry): Line[] {
  return rulings.flatMap(({ question, answer }) => [question, answer]);
}

function wordingOf(entry: Entry, book: Book): string {
  // A ruling is found under its rule, and not again in the table of them all.
  const blocks = entry.blocks.filter(({ kind }) => entry.id !== RULINGS || kind !== 'table');
  const chapter = book.find(({ id }) => id === entry.chapter)!;
  const lines = [...blocks.flatMap(linesOf), ...rulingLinesOf(entry)].map(textOf);
  return fold([chapter.title, entry.number, entry.title, ...lines].join(' | '));
}

export interface Search {
  /** The ids of the entries that match. */
  readonly found: ReadonlySet<string>;
  /** Where a text matches: the start and end of each stretch. */
  readonly matchesIn: (text: string) => (readonly [number, number])[];
}

/** The entries that hold the query as a phrase or, if none does, all of its words. Null for a blank query. */
export function search(book: Book, query: string): Search | null {
  const words = fold(query.normalize('NFC')).match(/[^\s"«»“”§]+/g);
  if (!words) return null;
  const entries = book.filter(({ blocks }) => blocks.length > 0);
  const wordings = entries.map((entry) => wordingOf(entry, book));
  const holding = (patterns: string[]): Entry[] =>
    entries.filter((_, place) => patterns.every((pattern) => new RegExp(pattern).test(wordings[place])));
  const phrase = [patternOf(words)];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const patterns = holding(phrase).length > 0 ? phrase : longestFirst.map((word) => patternOf([word]));
  const any = new RegExp(patterns.join('|'), 'g');
  return {
    found: new Set(holding(patterns).map(({ id }) => id)),
    matchesIn: (text) =>
      [...fold(text).matchAll(any)].map(({ 0: match, index }) => [index, index + match.length]),
  };
}

/** The entries that were found, each under the heading of its chapter. */
export function narrowed(book: Book, { found }: Search): Book {
  const chapters = new Set(book.filter(({ id }) => found.has(id)).map(({ chapter }) => chapter));
  return book.flatMap((entry) => {
    if (found.has(entry.id)) return entry;
    return chapters.has(entry.id) ? { ...entry, blocks: [], rulings: [] } : [];
  });
}
