import type { Standing } from '../../battle/index.ts';

/** What a tag such as [P] says of a statement: its standing, or that it has been edited. */
export type Mark = Standing | 'edited';

/** The letter of each tag, as in [P]. */
export const LETTERS: Readonly<Record<Mark, string>> = {
  printed: 'P',
  series: 'S',
  parent: 'T',
  reconstructed: 'R',
  edited: 'E',
};

export const MARKS = Object.keys(LETTERS) as Mark[];

/** A stretch of text in one style. */
export interface StyledText {
  readonly text: string;
  readonly style?: 'strong' | 'em' | 'code' | 'b';
  /** The id of the section that it refers to. */
  readonly cites?: string;
  /** It is a tag such as [P], and has no text. */
  readonly standing?: Mark;
}

export type StyledLine = readonly StyledText[];

export interface TableBlock {
  readonly kind: 'table';
  readonly head: readonly StyledLine[];
  readonly rows: readonly (readonly StyledLine[])[];
}

export type Block =
  | { readonly kind: 'paragraph'; readonly line: StyledLine }
  | { readonly kind: 'list'; readonly numbered: boolean; readonly items: readonly StyledLine[] }
  | TableBlock;

export interface Ruling {
  readonly question: StyledLine;
  readonly answer: StyledLine;
}

/** A rule, or a chapter with the text that comes before its first rule. */
export interface Section {
  /** The same in every language: its number, or a name if it has none. */
  readonly id: string;
  readonly number: string | null;
  readonly title: string;
  /** The id of its chapter, which for a chapter is its own. */
  readonly chapter: string;
  /** What its heading's tag, or the lack of one, says of it. */
  readonly standing: Mark;
  readonly blocks: readonly Block[];
  readonly rulings: readonly Ruling[];
}

export type Book = readonly Section[];

export const PREFACE = 'preface';
export const RULINGS = 'rulings';

export function isChapter({ id, chapter }: Section): boolean {
  return id === chapter;
}

export function plainTextOf(line: StyledLine): string {
  return line.map(({ text }) => text).join('');
}

export function styledLinesOf(block: Block): readonly StyledLine[] {
  if (block.kind === 'paragraph') return [block.line];
  return block.kind === 'list' ? block.items : [...block.head, ...block.rows.flat()];
}

export function linesOfRuling({ question, answer }: Ruling): StyledLine[] {
  return [question, answer];
}

export function headingOf({ number, title }: Section): string {
  return number === null ? title : `${number} ${title}`;
}

/** The preface is no rule, and a bare chapter heading states nothing. */
export function hasStanding({ id, blocks }: Section): boolean {
  return id !== PREFACE && blocks.length > 0;
}

/** The standings that some of a section's clauses have in place of its own. */
export function exceptionsIn({ blocks, standing }: Section): Mark[] {
  const tags = blocks.flatMap(styledLinesOf).flatMap((line) => line.flatMap((run) => run.standing ?? []));
  return MARKS.filter((mark) => mark !== standing && tags.includes(mark));
}
