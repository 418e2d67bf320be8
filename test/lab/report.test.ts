import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readBattle, SIDE_NAMES, SIDES, type Battle } from '../../src/battle/index.ts';
import {
  csvRow,
  observe,
  Outcomes,
  playGame,
  reportPage,
  outcomeOfGame,
  Survey,
} from '../../src/lab/index.ts';
import { historyOf, openSave, printSave, writeSave } from '../../src/record/index.ts';
import { ELIMINATED } from '../../src/rules/index.ts';
import { createText, type Language } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';

const match = { scenario: 'QB1', french: 'recruit', allied: 'recruit', effort: 1 } as const;
const records = ['a', 'b', 'c'].map((seed) => playGame(STANDARD, match, seed));
const [record] = records;

function pageOf(games: number, language: Language = 'en', battle: Battle = STANDARD, seed = 'a') {
  const [scenario] = battle.scenarios;
  const [outcomes, survey] = [new Outcomes(), new Survey(battle, scenario)];
  for (const each of records.slice(0, games)) {
    outcomes.add(outcomeOfGame(each, seed));
    survey.add(observe(each));
  }
  return reportPage(createText(language), { battle, scenario, match, seed, asked: 3, outcomes, survey });
}

test('what is observed agrees with the game, and with its save', () => {
  const seen = observe(record);
  const { points } = outcomeOfGame(record, 'a');
  const { step } = record.game.position;
  const events = historyOf(record);
  expect(seen.snapshots).toHaveLength(8);
  expect(seen.snapshots[0]).toMatchObject({ points: [0, 6], losses: [0, 0] });
  expect(seen.shocked).toEqual(
    events.flatMap((event) => (event.type === 'shock' ? [event.target, ...(event.others ?? [])] : [])),
  );
  expect(seen.control).toEqual(record.game.position.control);
  for (const side of SIDES) {
    const own = [...STANDARD.units.keys()].filter((unit) => STANDARD.units[unit].side === side);
    const strengthOf = (units: number[]) =>
      units.reduce((sum, unit) => sum + STANDARD.units[unit].goodOrder.strength, 0);
    const rallies = events.filter(
      (event) => event.type === 'step' && event.rallied && own.includes(event.unit),
    );
    expect(seen.snapshots[7].points[side]).toBe(points[SIDE_NAMES[side]]);
    expect(seen.snapshots[7].losses[side]).toBe(
      strengthOf(own.filter((unit) => step[unit] === ELIMINATED)) / strengthOf(own),
    );
    expect(seen.stepsLost[side].length - rallies.length).toBe(own.reduce((sum, unit) => sum + step[unit], 0));
  }
  expect(observe(openSave(printSave(writeSave(record)), STANDARD))).toEqual(seen);
});

test('at the set-up the French hold their end of the road, and the Allies the rest of it', () => {
  const { holders } = observe(record).snapshots[0];
  const holder = (hex: string) => holders[STANDARD.data.map.places.findIndex((place) => place.hex === hex)];
  expect(['2712', '2512', '1511', '0912', '1701'].map(holder)).toEqual([0, 0, 1, 1, 1]);
});

test.each(['en', 'fr'] as const)('the page in %s is whole, with one game or several', (language) => {
  for (const games of [1, 3]) {
    const page = pageOf(games, language);
    expect(page).not.toMatch(/NaN|Infinity|∞|undefined|{{|report\.\w/);
    expect(page).not.toMatch(/<script|<link|src=|href=|url\(/);
    expect(page.match(/<svg/g)).toHaveLength(8);
    expect(page).toContain('Gémioncourt');
    expect(page.includes('class="stopped"')).toBe(games < 3);
  }
});

test('the page gives each result its interval', () => {
  const wins = records.filter((each) => outcomeOfGame(each, '').winner === 'allied').length;
  const wilson = ['0% 0% to 56.1%', '33.3% 6.1% to 79.2%', '66.7% 20.8% to 93.9%', '100% 43.9% to 100%'];
  expect(pageOf(3).replace(/(<[^>]*>|\s)+/g, ' ')).toContain(`Allied wins ${wilson[wins]}`);
});

test('names and seeds stay text in the page', () => {
  const data = structuredClone(STANDARD.data);
  data.name = data.map.places[0].name = '"><img x>';
  const page = pageOf(1, 'en', readBattle(data), '</p><img y>');
  expect(page).not.toContain('<img');
  expect(page).toContain('&#34;&#62;&#60;img x&#62;');
  expect(page).toContain('&#60;img y&#62;');
});

test('a seed stays text in a spreadsheet, and a margin a number', () => {
  const seen = observe(record);
  const summary = { ...outcomeOfGame(record, ''), points: { french: 1, allied: 9 } };
  const rows = ['=1+1', '@a\n"b",c', 'plain'].map((seed, index) =>
    csvRow(match, index, { ...summary, seed }, seen),
  );
  expect(Papa.parse(rows.join(''), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { game: '1', seed: "'=1+1", margin: '-8' },
    { game: '2', seed: `'@a\n"b",c` },
    { game: '3', seed: 'plain' },
  ]);
});
