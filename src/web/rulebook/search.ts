import {
  headingOf,
  styledLinesOf,
  linesOfRuling,
  PREFACE,
  RULINGS,
  plainTextOf,
  type Block,
  type Book,
  type Section,
  type StyledLine,
} from './book.ts';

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

/** A ruling is found under its rule, and not again in the table of them all. */
function searchedIn({ id, blocks }: Section): Block[] {
  return blocks.filter(({ kind }) => id !== RULINGS || kind !== 'table');
}

function wordingOf(section: Section, book: Book): string {
  const chapter = book.find(({ id }) => id === section.chapter)!;
  const lines = [...searchedIn(section).flatMap(styledLinesOf), ...section.rulings.flatMap(linesOfRuling)];
  return fold([chapter.title, headingOf(section), ...lines.map(plainTextOf)].join('\0'));
}

export interface Search {
  /** The ids of the sections that match. */
  readonly found: ReadonlySet<string>;
  readonly matches: (line: StyledLine) => boolean;
  /** Where a text matches: the start and end of each stretch. */
  readonly matchesIn: (text: string) => (readonly [number, number])[];
}

/** The sections that hold the query as a phrase or, if none does, all of its words. Null for a blank query. */
export function search(book: Book, query: string): Search | null {
  const words = fold(query.normalize('NFC')).match(/[^\s"«»“”§]+/g);
  if (!words) return null;
  const sections = book.filter(({ blocks }) => blocks.length > 0);
  const wordings = sections.map((section) => wordingOf(section, book));
  const holding = (patterns: string[]): Section[] =>
    sections.filter((_, index) => patterns.every((pattern) => new RegExp(pattern).test(wordings[index])));
  const phrase = [patternOf(words)];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const patterns = holding(phrase).length > 0 ? phrase : longestFirst.map((word) => patternOf([word]));
  const any = new RegExp(patterns.join('|'), 'g');
  return {
    found: new Set(holding(patterns).map(({ id }) => id)),
    matches: (line) => fold(plainTextOf(line)).search(any) >= 0,
    matchesIn: (text) =>
      [...fold(text).matchAll(any)].map(({ 0: match, index }) => [index, index + match.length]),
  };
}

/** The sections that were found, each under the heading of its chapter. */
export function outlineOf(book: Book, { found }: Search): Book {
  const chapters = new Set(book.filter(({ id }) => found.has(id)).map(({ chapter }) => chapter));
  return book.filter(({ id }) => found.has(id) || chapters.has(id));
}

/** What is shown of a section. */
export interface Excerpt extends Pick<Section, 'blocks' | 'rulings'> {
  readonly section: Section;
  readonly abridged: boolean;
}

export function wholeExcerpt(section: Section): Excerpt {
  return { section, blocks: section.blocks, rulings: section.rulings, abridged: false };
}

/** A numbered list is kept whole, since its order is part of the rule. */
function abridge(section: Section, { matches }: Search): Excerpt {
  const blocks = searchedIn(section).flatMap((block): Block | [] => {
    if (!styledLinesOf(block).some(matches)) return [];
    if (block.kind === 'list' && !block.numbered) return { ...block, items: block.items.filter(matches) };
    if (block.kind !== 'table' || block.head.some(matches)) return block;
    return { ...block, rows: block.rows.filter((row) => row.some(matches)) };
  });
  const rulings = section.rulings.filter((ruling) => linesOfRuling(ruling).some(matches));
  const abridged = blocks.flatMap(styledLinesOf).length < section.blocks.flatMap(styledLinesOf).length;
  return { section, blocks, rulings, abridged: abridged || rulings.length < section.rulings.length };
}

/** First, in full, the sections found by their heading or their chapter's; then the passages of the others. */
export function resultsOf(book: Book, activeSearch: Search): Excerpt[] {
  const outline = outlineOf(book, activeSearch);
  const named = outline
    .filter((section) => activeSearch.matches([{ text: headingOf(section) }]))
    .map(({ id }) => id);
  const first = outline.filter(({ id, chapter }) => named.includes(id) || named.includes(chapter));
  const others = outline
    .filter((section) => activeSearch.found.has(section.id) && !first.includes(section))
    .sort((a, b) => Number(a.id === PREFACE) - Number(b.id === PREFACE));
  return [...first.map(wholeExcerpt), ...others.map((section) => abridge(section, activeSearch))];
}
