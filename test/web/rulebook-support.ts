import { templateIn } from '../../scripts/rulebook/manual.ts';
import { standardBattle, type Battle } from '../../src/battle/index.ts';
import { createText, type Language } from '../../src/text/index.ts';
import {
  styledLinesOf,
  type Book,
  type Section,
  type StyledLine,
  type StyledText,
} from '../../src/web/rulebook/book.ts';
import { parseRulebook } from '../../src/web/rulebook/read.ts';
import { writeRules } from '../../src/web/rulebook/wording/write.ts';

export const STANDARD = standardBattle();

const TEXTS = { en: createText('en'), fr: createText('fr') };

export function bookOf(battle: Battle, language: Language = 'en'): Book {
  return parseRulebook(writeRules(templateIn(language), TEXTS[language], STANDARD, battle));
}

export const section = (book: Book, id: string): Section => book.find((each) => each.id === id)!;
export const runsIn = (book: Book): StyledText[] =>
  book.flatMap(({ blocks }) => blocks.flatMap(styledLinesOf).flat());

/** A line's tags, references and figures, in their order. */
function signsOf(line: StyledLine): string[] {
  return line.flatMap(({ text, standing, cites }) => {
    if (standing || cites) return `[${standing ?? cites}]`;
    const figures = text.replace(/(\d):00/, '$1').match(/[+−±]?[\d½]+(\s?[%°])?/g) ?? [];
    return figures.map((figure) => figure.replace(/\s/, ''));
  });
}

/** What a section has in common with its translation. */
export function shapeOf({ blocks }: Section): unknown {
  return blocks.map((block) => ({
    kind: block.kind,
    columns: block.kind === 'table' && block.head.length,
    numbered: block.kind === 'list' && block.numbered,
    lines: styledLinesOf(block).map((line) => (line.length > 0 ? signsOf(line) : 'blank')),
  }));
}
