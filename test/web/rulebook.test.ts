import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { manualIn } from '../../scripts/rulebook/manual.ts';
import { REFUSAL_RULES } from '../../src/rules/index.ts';
import { LANGUAGES } from '../../src/text/index.ts';
import { exceptionsIn, plainTextOf, type Book } from '../../src/web/rulebook/book.ts';
import { parseRulebook } from '../../src/web/rulebook/read.ts';
import { outlineOf, resultsOf, search } from '../../src/web/rulebook/search.ts';
import { bookOf, section, runsIn, shapeOf, STANDARD } from './rulebook-support.ts';

const PAGES = { en: readFileSync('docs/rules.md', 'utf8'), fr: readFileSync('docs/rules.fr.md', 'utf8') };
const [english, french] = [bookOf(STANDARD), bookOf(STANDARD, 'fr')];

describe('the two pages', () => {
  test('have the same sections, with the same standing', () => {
    const outline = (book: Book) => book.map(({ id, chapter, standing }) => [id, chapter, standing]);
    expect(outline(french)).toEqual(outline(english));
    expect(new Set(english.map(({ id }) => id)).size).toBe(english.length);
  });

  test.each(english.map(({ id }) => id))('agree on the shape, tags, references and figures of %s', (id) => {
    expect(shapeOf(section(french, id))).toEqual(shapeOf(section(english, id)));
  });

  test.each(LANGUAGES)('are as `npm run rulebook` writes them, in %s', async (language) => {
    expect(PAGES[language]).toBe(await manualIn(language));
    expect(PAGES[language]).not.toMatch(/[{}\\]|\[E\]/);
  });

  test('link to each other', () => {
    expect(PAGES.en).toContain('](rules.fr.md)');
    expect(PAGES.fr).toContain('](rules.md)');
  });

  test('keep French typography in French', () => {
    expect(PAGES.fr.match(/.{0,20}(['"]|[ \n][:;?!%»]|[\p{L})\]][:;?!»]|«[^\u202f])/gu)).toBeNull();
  });
});

describe.each([
  ['en', english],
  ['fr', french],
] as const)('the book in %s', (language, book) => {
  const ids = book.map(({ id }) => id);

  test('has an anchor for every rule that a refusal cites', () => {
    expect(Object.values(REFUSAL_RULES).filter((rule) => rule !== null && !ids.includes(rule))).toEqual([]);
  });

  test('has no dead reference or link', () => {
    expect(runsIn(book).filter(({ cites }) => cites && !ids.includes(cites))).toEqual([]);
    expect(runsIn([section(book, 'preface')]).flatMap(({ cites }) => cites ?? [])).toEqual([
      'rulings',
      'editions',
    ]);
    const files = [...PAGES[language].matchAll(/\]\(([^#)]+)\)/g)].map(([, path]) => `docs/${path}`);
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  });

  test('shows every tag of the page, and no Markdown or file name', () => {
    const inHeadings = book.filter(({ standing }) => standing !== 'reconstructed').length;
    const inText = runsIn(book).filter(({ standing }) => standing).length;
    expect(inHeadings + inText).toBe(PAGES[language].match(/\[[PSTR]\]/g)!.length);
    expect(runsIn(book).filter(({ text }) => /[*_`[\]|]|\.json|\.md/.test(text))).toEqual([]);
    expect(book.filter(({ title }) => !/^\p{Lu}.*[\p{L})]$/u.test(title))).toEqual([]);
  });

  test('puts every ruling under its rule', () => {
    const table = section(book, 'rulings').blocks.find((block) => block.kind === 'table')!;
    expect(book.flatMap(({ rulings }) => rulings).length).toBe(table.rows.length);
    expect(['1.A', '8.2', '12'].map((id) => section(book, id).rulings.length)).toEqual([1, 6, 1]);
  });
});

test('a heading’s tag covers its section, and what has none is reconstructed', () => {
  const book = parseRulebook(
    '# T\n\n## 1 A [P]\n\n**1.1 B.** b [R].\n\n**1.2 C [S].** c.\n\n## 2 D\n\n**2.1 E.** e [S], f [P].',
  );
  expect(book.slice(1).map((each) => [each.id, each.standing, ...exceptionsIn(each)])).toEqual([
    ['1', 'printed'],
    ['1.1', 'printed', 'reconstructed'],
    ['1.2', 'series'],
    ['2', 'reconstructed'],
    ['2.1', 'reconstructed', 'printed', 'series'],
  ]);
});

test('rules, chapters and steps are references, and plain figures are not', () => {
  const cited = (id: string) => runsIn([section(english, id)]).flatMap(({ cites }) => cites ?? []);
  expect(cited('1.D')).toEqual(['2.4', '7', '4', '9.1', '8', '9', '11.1']);
  expect(cited('11.2')).toEqual(['1.E']);
  expect(cited('7.2')).toEqual([]);
});

describe('a search', () => {
  const found = (book: Book, query: string) => [...search(book, query)!.found];
  const marked = (book: Book, query: string, text: string) =>
    search(book, query)!
      .matchesIn(text)
      .map(([start, end]) => text.slice(start, end));

  test('ignores case, accents and the shape of apostrophes, spaces and dashes', () => {
    expect(found(french, 'DEMORALISATION')).toEqual(['1.E', '11.1', '11.2']);
    expect(found(french, 'de\u0301moralisation')).toEqual(['1.E', '11.1', '11.2']);
    expect(found(french, "l'heritier")).toEqual(['2.1.1', '12']);
    expect(found(french, '60 %')).toEqual(['examples']);
    expect(marked(french, 'etang', 'Un Étang, des étangs')).toEqual(['Étang', 'étang']);
    expect(marked(english, '-3', 'worse −3')).toEqual(['−3']);
  });

  test('matches from the start of a word', () => {
    expect(marked(english, 'order', 'Ordered, disordered, good-order')).toEqual(['Order', 'order']);
  });

  test('takes a phrase whole if it can, and otherwise wants all its words', () => {
    expect(marked(english, 'zone of control', 'one of its zone of control')).toEqual(['zone of control']);
    expect(found(english, 'pond balcan')).toEqual(['0.2']);
    expect(found(english, 'pond wellington')).toEqual([]);
  });

  test('finds a ruling once, under its rule', () => {
    const sought = search(english, 'corner hex')!;
    expect(outlineOf(english, sought).map(({ id }) => id)).toEqual(['5', '5.2']);
    const [{ section, blocks, rulings, abridged }, ...others] = resultsOf(english, sought);
    expect([section.id, blocks, abridged, others]).toEqual(['5.2', [], true, []]);
    expect(rulings.map(({ answer }) => plainTextOf(answer))).toEqual([expect.stringContaining('corner hex')]);
  });

  test('gives first the whole rule of that name, then the passages of others', () => {
    const [first, ...others] = resultsOf(english, search(english, 'square')!);
    expect([first.section.id, first.abridged]).toEqual(['4.3', false]);
    const { blocks } = others.find(({ section }) => section.id === '8.3')!;
    expect(blocks.map((block) => block.kind === 'table' && block.rows.length)).toEqual([2, false]);
  });

  test('takes any text as text', () => {
    expect(search(english, '  ')).toBeNull();
    for (const query of ['.*', '[(', '\\', 'a|b', '<b>', '🎲']) expect(found(english, query)).toEqual([]);
  });
});
