import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  joinParts,
  readBattle,
  RULE_NAMES,
  RULE_OPTIONS,
  valueNamed,
  withEdition,
  type Battle,
  type BattleData,
} from '../../src/battle/index.ts';
import { readSave } from '../../src/record/index.ts';
import { REFUSAL_RULES } from '../../src/rules/index.ts';
import { LANGUAGES } from '../../src/text/index.ts';
import { LETTERS, styledLinesOf, plainTextOf, type Book } from '../../src/web/rulebook/book.ts';
import { search } from '../../src/web/rulebook/search.ts';
import { bookOf, section, runsIn, shapeOf, STANDARD } from './rulebook-support.ts';

function edited(edit: (data: BattleData) => unknown, from = STANDARD): Battle {
  const data = structuredClone(from.data);
  edit(data);
  return readBattle(data);
}

/** A section's lines and cells, with their tags. */
function wordsOf(book: Book, id: string): string {
  const lines = section(book, id).blocks.flatMap(styledLinesOf);
  const worded = lines.map((line) =>
    line.map((run) => (run.standing ? `[${LETTERS[run.standing]}]` : run.text)),
  );
  return worded.map((runs) => runs.join('').replace(/\s/g, ' ').trim()).join(' | ');
}

/** The numbered rules without their tags, so that only a change in what they say shows. */
const rulesIn = (book: Book) =>
  runsIn(book.filter(({ number }) => number !== null))
    .map(({ text }) => text)
    .join('')
    .replace(/\s/g, '');
const allOf = (book: Book) => book.map(({ id, title }) => `${title} ${wordsOf(book, id)}`).join('\n');
const isEdited = (book: Book) => runsIn(book).some(({ standing }) => standing === 'edited');

const FIRST = readBattle(withEdition(STANDARD.data, 'first'));
const partOf = (name: string): unknown => JSON.parse(readFileSync(`battles/tutorial/${name}.json`, 'utf8'));
const TUTORIAL = readBattle(
  joinParts(
    Object.fromEntries(
      ['battle', 'armies', 'units', 'map', 'charts', 'scenarios'].map((name) => [name, partOf(name)]),
    ),
  ),
);

describe('each figure of the data reaches the rules, marked as edited', () => {
  const pathsIn = (value: unknown, path: string): string[] => {
    if (typeof value === 'string') return [];
    if (typeof value !== 'object' || value === null) return [path];
    return Object.entries(value).flatMap(([key, part]: [string, { id?: string } | null]) =>
      pathsIn(part, `${path}.${part?.id ?? key}`),
    );
  };
  const scenario = ['victory', 'reserves', 'orderLimits', 'bans', 'specialMarkers', 'lastTurn'];
  const paths = [
    ...['charts', 'commanders', 'formations', 'divisions', 'specialMarkers', 'turnOneHour'],
    ...scenario.map((part) => `scenarios.QB1.${part}`),
  ].flatMap((path) => pathsIn(valueNamed(STANDARD.data, path), path));
  const before = LANGUAGES.map((language) => rulesIn(bookOf(STANDARD, language)));

  function changed(path: string): Battle {
    const data = structuredClone(STANDARD.data);
    const [, parent = '', key] = /^(?:(.*)\.)?([^.]+)$/.exec(path)!;
    const holder = (parent ? valueNamed(data, parent) : data) as Record<string, unknown>;
    const value = holder[key];
    const step = path.endsWith('Share') ? 0.25 : 2;
    holder[key] = typeof value === 'number' ? value + step : value === null ? 9 : !value;
    // Not checked, since one figure changed alone may put a chart out of order.
    const sound = path.startsWith('specialMarkers') || /^charts\.(rules|movement)/.test(path);
    const scenarios = STANDARD.scenarios.map((each, place) => ({ ...each, data: data.scenarios[place] }));
    return sound ? readBattle(data) : { ...STANDARD, data, scenarios, charts: data.charts };
  }

  // A switch turned off is the first edition's, which is no edit.
  test.each(paths.filter((path) => !path.startsWith('charts.rules.')))('%s', (path) => {
    const battle = changed(path);
    LANGUAGES.forEach((language, place) => {
      const book = bookOf(battle, language);
      expect(rulesIn(book) === before[place], 'the rules are unchanged').toBe(false);
      expect(isEdited(book)).toBe(true);
    });
  });
});

test('woods edited to 2.5 read so in both languages, cite no rule, and are found by a search', () => {
  const battle = edited(({ charts }) => (charts.terrain.woods.infantry = 2.5));
  const [english, french] = [bookOf(battle), bookOf(battle, 'fr')];
  expect(wordsOf(english, '0.2')).toContain('Woods | 2.5 [E] | 3 | barred');
  expect(wordsOf(french, '0.2')).toContain('Bois | 2,5 [E] | 3 | interdit');
  expect(runsIn([section(english, '0.2')]).filter(({ cites }) => cites === '2.5')).toEqual([]);
  expect([...search(french, '2,5')!.found]).toEqual(['0.2']);
});

test('an edited figure loses its standing, and its neighbours keep theirs', () => {
  const book = bookOf(
    edited(({ charts, scenarios, specialMarkers }) => {
      charts.hexsides.ravine.infantry = 3;
      charts.shock.rear = 4;
      charts.shock.openFlank = 2;
      charts.movement.forcedMarchRate = 3;
      scenarios[0].victory.margin = 9;
      specialMarkers[0].units = 6;
    }),
  );
  expect(wordsOf(book, '0.2')).toContain('| +3 [E] | barred [P] |');
  expect(wordsOf(book, '8.3')).toMatch(/rear \| \+4 \[E\] \|.*\(below\) \| \+2 \[E\] \|.*heavy \+3 \[S\]/);
  expect([section(book, '4.1.3').standing, wordsOf(book, '4.1.3')]).toEqual([
    'parent',
    expect.stringMatching(/up to 3 \[E\] times.*more than 3 from/),
  ]);
  expect(wordsOf(book, '12')).toMatch(/victory is 9 \[E\]\..*victory is 7\./);
  expect(wordsOf(book, '2.1.2')).toMatch(
    /Up to 6 infantry units may move, and must shock \[E\]\..*and charge\./,
  );
});

test('a battle cannot claim a standing for itself', () => {
  const book = bookOf(edited(({ standings }) => (standings['charts.terrain.woods'] = 'printed')));
  expect(wordsOf(book, '0.2')).toContain('Woods | 2 | 3 | barred |');
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(RULE_NAMES)('the option %s changes its own rule, and leaves the table of editions', (name) => {
    const [second, first] = [STANDARD, readBattle(withEdition(STANDARD.data, 'first', [name]))].map(
      (battle) => bookOf(battle, language),
    );
    const rule = (book: Book) => rulesIn(book.filter(({ id }) => id === RULE_OPTIONS[name].rule));
    const rows = (book: Book) =>
      section(book, 'editions').blocks.find((block) => block.kind === 'table')!.rows;
    expect(rule(first)).not.toBe(rule(second));
    expect([rows(second).length, rows(first).length]).toEqual([RULE_NAMES.length, RULE_NAMES.length - 1]);
  });
});

const MIXES: [string, Battle][] = [
  ['the first edition', FIRST],
  ['the tutorial', TUTORIAL],
  ...RULE_NAMES.flatMap((name): [string, Battle][] => [
    [`${name} alone`, readBattle(withEdition(FIRST.data, 'second', [name]))],
    [`all but ${name}`, readBattle(withEdition(STANDARD.data, 'first', [name]))],
  ]),
];

test.each(MIXES)('%s reads whole, and alike in both languages', (_, battle) => {
  const [english, french] = [bookOf(battle), bookOf(battle, 'fr')];
  expect(french.map(shapeOf)).toEqual(english.map(shapeOf));
  for (const book of [english, french]) {
    const ids = book.map(({ id }) => id);
    const cited = runsIn(book).flatMap(({ cites }) => cites ?? []);
    const refused = Object.values(REFUSAL_RULES).filter((rule) => rule !== null);
    expect([...cited, ...refused].filter((rule) => !ids.includes(rule))).toEqual([]);
    expect(runsIn(book).filter(({ text }) => /[*_`[\]|{}\\]|undefined|NaN/.test(text))).toEqual([]);
    expect(allOf(book).match(/.{20}(\S {2,}[^|\s]| [,.]|\(\)).{0,20}/g)).toBeNull();
  }
  const { forcedMarch, sixHexZones, dutyToAttack, openFlank } = battle.rules;
  const mentions = [/forced march/i, /front zone/, /duty to attack|takes? in/, /open flank/i, /\bsupport/i];
  expect(mentions.map((words) => words.test(allOf(english)))).toEqual([
    forcedMarch,
    sixHexZones,
    dutyToAttack,
    openFlank !== 0,
    !dutyToAttack,
  ]);
});

test('a game of release 0.1 reads as the first edition, with nothing edited or of the parent system', () => {
  const { battle } = readSave(
    JSON.parse(readFileSync('test/promises/0.1/saves/mid-charge.json', 'utf8')),
  ).game;
  const book = bookOf(battle);
  expect(wordsOf(book, '0.2')).toContain('Along a road | ½ | ½ | ½ | ½ |');
  expect(wordsOf(book, '6')).toMatch(/^Unrouted troops have a zone.*It covers their front hexes\./);
  expect(wordsOf(book, '7.2')).toContain('−1 at distance 3 to 4, −2 at distance 5 or more.');
  expect(wordsOf(book, '8.3')).toMatch(/1:2 −2, worse −3 .*Support\..*13 or more \|.*4 to 12 \|.*0 to 3 \|/);
  expect(wordsOf(book, '2.1.2')).toContain('Up to 4 infantry units may move, and must shock.');
  expect(wordsOf(book, 'editions')).toContain('it plays the first edition');
  expect(allOf(book.slice(1))).not.toMatch(/\[[ET]\]/);
});

test('what is particular to Quatre Bras is told only where it holds', () => {
  for (const language of LANGUAGES) {
    const tutorial = allOf(bookOf(TUTORIAL, language).slice(1));
    expect(tutorial).not.toMatch(
      /QB\d|Ney|Orange|Wellington|Gémioncourt|Balcan|Nassau|Perponcher|0912|Jagers/,
    );
    expect(tutorial).toContain('T1');
  }
  const has = (battle: Battle) =>
    [/72e ligne/, /2e ligne Bel/, /Balcan/].map((fact) => fact.test(allOf(bookOf(battle))));
  expect(has(STANDARD)).toEqual([true, true, true]);
  expect(has(edited((data) => (data.name = 'Ma boîte')))).toEqual([true, true, true]);
  expect(has(FIRST)).toEqual([false, true, true]);
  expect(has(edited(({ units }) => units[0].goodOrder.strength++))).toEqual([false, true, true]);
  expect(has(edited(({ scenarios }) => scenarios[0].victory.margin++))).toEqual([false, false, true]);
  expect(has(edited(({ map }) => map.terrain.woods!.pop()))).toEqual([false, true, false]);
});

test.each([
  '<img src=x onerror=alert(1)>',
  '**a** _b_ `c` ~~d~~ *',
  'a | b \\| c \\',
  '[P] 8.2 E.1 1.A',
  '[a](http://example.org) www.example.org a@example.org',
  '{{title}} $t(app.rules) &amp; #',
  '1. x',
])('the name %s stays text', (name) => {
  const battle = edited((data) => {
    const { commanders, formations, divisions, specialMarkers, scenarios } = data;
    for (const named of [data, ...commanders, ...formations, ...divisions, ...specialMarkers, ...scenarios])
      named.name = name;
  });
  const plain = edited(({ scenarios }) => (scenarios[0].name = 'x'));
  const signs = (book: Book) => runsIn(book).flatMap(({ cites, style }) => [cites ?? [], style ?? []].flat());
  for (const language of LANGUAGES) {
    const book = bookOf(battle, language);
    const [, commanders] = section(book, '2.5').blocks;
    expect(book[0].title).toContain(name);
    expect(commanders.kind === 'table' && commanders.rows.map(([cell]) => plainTextOf(cell))).toEqual([
      name,
      name,
    ]);
    for (const id of ['2.1.1', '2.1.2', '2.1.3', '12', 'rulings']) expect(wordsOf(book, id)).toContain(name);
    const numbered = (each: Book) => each.filter(({ number }) => number !== null);
    const unstyled = (each: Book) => signs(numbered(each)).filter((sign) => sign !== 'strong');
    expect(unstyled(book)).toEqual(unstyled(bookOf(plain, language)));
  }
});
