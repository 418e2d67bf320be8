import type { Standing } from '../../battle/index.ts';

/** What a tag says of a statement. */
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
export interface Run {
  readonly text: string;
  readonly style?: 'strong' | 'em' | 'code' | 'b';
  /** The id of the entry that it refers to. */
  readonly cites?: string;
  /** It is a tag such as [P], and has no text. */
  readonly standing?: Mark;
}

export type Line = readonly Run[];

export interface Table {
  readonly kind: 'table';
  readonly head: readonly Line[];
  readonly rows: readonly (readonly Line[])[];
}

export type Block =
  | { readonly kind: 'paragraph'; readonly line: Line }
  | { readonly kind: 'list'; readonly numbered: boolean; readonly items: readonly Line[] }
  | Table;

export interface Ruling {
  readonly question: Line;
  readonly answer: Line;
}

/** A rule, or a chapter with the text that comes before its first rule. */
export interface Entry {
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

export type Book = readonly Entry[];

export const PREFACE = 'preface';
export const RULINGS = 'rulings';

export function isChapter({ id, chapter }: Entry): boolean {
  return id === chapter;
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join('');
}

export function linesOf(block: Block): readonly Line[] {
  if (block.kind === 'paragraph') return [block.line];
  return block.kind === 'list' ? block.items : [...block.head, ...block.rows.flat()];
}

export function linesOfRuling({ question, answer }: Ruling): Line[] {
  return [question, answer];
}

export function headingOf({ number, title }: Entry): string {
  return number === null ? title : `${number} ${title}`;
}

/** The preface is no rule, and a bare chapter heading states nothing. */
export function hasStanding({ id, blocks }: Entry): boolean {
  return id !== PREFACE && blocks.length > 0;
}

/** The standings that some of an entry's clauses have in place of its own. */
export function exceptionsIn({ blocks, standing }: Entry): Mark[] {
  const tags = blocks.flatMap(linesOf).flatMap((line) => line.flatMap((run) => run.standing ?? []));
  return MARKS.filter((mark) => mark !== standing && tags.includes(mark));
}
