import { Lexer, type MarkedToken, type Token } from 'marked';
import {
  PREFACE,
  RULINGS,
  plainTextOf,
  type Block,
  type Book,
  type Section,
  type StyledLine,
} from './book.ts';
import { readLine } from './inline.ts';

/** The chapters with no number, in their order. */
const UNNUMBERED = [PREFACE, RULINGS, 'editions', 'readings', 'examples'];

/** What begins a heading: `8`, `8.2`, or the letter of a phase. */
const NUMBER = /^(?:(\d+(?:\.\d+)*)|([A-Z])\.) /;

interface UnreadSection extends Omit<Section, 'blocks' | 'rulings'> {
  readonly tokens: MarkedToken[];
}

function readHeading(
  tokens: Token[],
  chapter?: UnreadSection,
): Pick<Section, 'number' | 'title' | 'standing'> {
  const line = readLine(tokens, new Map());
  const [prefix = '', figures = null, letter] = NUMBER.exec(plainTextOf(line)) ?? [];
  return {
    number: letter ? `${chapter?.id}.${letter}` : figures,
    title: plainTextOf(line)
      .slice(prefix.length)
      .replace(/\s*\.?$/, ''),
    standing: line.find((run) => run.standing)?.standing ?? chapter?.standing ?? 'reconstructed',
  };
}

/** A chapter begins at a heading, and a rule at a paragraph that opens with its number in bold. */
function sectionsOf(markdown: string): UnreadSection[] {
  const sections: UnreadSection[] = [];
  const names = [...UNNUMBERED];
  let chapter: UnreadSection | undefined;
  for (const token of new Lexer().lex(markdown) as MarkedToken[]) {
    const [first, ...rest] = (token.type === 'paragraph' ? token.tokens : []) as MarkedToken[];
    if (token.type === 'heading') {
      const heading = readHeading(token.tokens);
      const id = heading.number ?? names.shift() ?? heading.title;
      chapter = { ...heading, id, chapter: id, tokens: [] };
      sections.push(chapter);
    } else if (token.type === 'paragraph' && first.type === 'strong' && NUMBER.test(first.text)) {
      const heading = readHeading(first.tokens, chapter);
      sections.push({
        ...heading,
        id: heading.number!,
        chapter: chapter!.id,
        tokens: [{ ...token, tokens: rest }],
      });
    } else {
      // A link by itself leads to the other language, for which the app has its own switch.
      const isSwitch = first?.type === 'link' && rest.length === 0;
      if (token.type !== 'space' && !isSwitch) sections.at(-1)!.tokens.push(token);
    }
  }
  return sections;
}

function readBlock(token: MarkedToken, anchors: ReadonlyMap<string, string>): Block {
  const read = ({ tokens }: { tokens: Token[] }): StyledLine => readLine(tokens, anchors);
  if (token.type === 'paragraph') return { kind: 'paragraph', line: read(token) };
  if (token.type === 'list') return { kind: 'list', numbered: token.ordered, items: token.items.map(read) };
  if (token.type !== 'table') throw new Error(`The rulebook cannot show a ${token.type}.`);
  return { kind: 'table', head: token.header.map(read), rows: token.rows.map((row) => row.map(read)) };
}

/** Reads a rulebook's Markdown. */
export function parseRulebook(markdown: string): Book {
  const sections = sectionsOf(markdown);
  const anchors = new Map(
    sections.map(({ id, title }) => [`#${title.toLowerCase().replaceAll(' ', '-')}`, id]),
  );
  const parsed = sections.map(({ tokens, ...heading }) => ({
    ...heading,
    blocks: tokens.map((token) => readBlock(token, anchors)),
  }));
  const rulings = parsed
    .filter(({ id }) => id === RULINGS)
    .flatMap(({ blocks }) => blocks.flatMap((block) => (block.kind === 'table' ? block.rows : [])));
  return parsed.map((section) => ({
    ...section,
    rulings: rulings
      .filter(([[rule]]) => rule.cites === section.id)
      .map(([, question, answer]) => ({ question, answer })),
  }));
}
