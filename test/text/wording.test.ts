import { describe, expect, test } from 'vitest';
import { deciders, refusal } from '../../src/rules/index.ts';
import {
  createText,
  describeEvent,
  describePrompt,
  describeRefusal,
  languageOf,
  LANGUAGES,
} from '../../src/text/index.ts';
import { activation } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const [english, french] = LANGUAGES.map(createText);

describe('the log', () => {
  test('gives a shock its strengths, its die and every modifier', () => {
    const d = activation('foy', { counters: { 'foy-92e-ligne': '1312 N', 'kempt-32-cornwall': '1212 N' } });
    d.skip('move').dice(4).shock('foy-92e-ligne', '1212');
    const shock = d.game.events!.find(({ type }) => type === 'shock')!;
    expect(describeEvent(english, d.game.battle, shock)).toEqual({
      text: 'At 1212: defenders recoil and test',
      detail: '5 against 3; die 4, +1 ratio, −1 cohesion, +2 rear = 6',
      hexes: [d.hex('1212')],
      side: 0,
      level: 'line',
    });
    expect(describeEvent(french, d.game.battle, shock).detail).toBe(
      '5 contre 3\u00a0; dé 4, +1 rapport de forces, −1 cohésion, +2 arrière = 6',
    );
  });

  test('says why a salvo with no target does nothing', () => {
    const d = activation('tir-de-salve', { counters: { 'kempt-32-cornwall': '1212 S' } });
    const drawn = d.game.events!.find(
      (event) => event.type === 'marker' && event.marker === d.marker('tir-de-salve'),
    )!;
    expect(describeEvent(english, d.game.battle, drawn).detail).toBe('No enemy unit is in the line of fire');
  });

  test('and the prompts leave no key or placeholder unfilled in whole games', () => {
    const lines = new Set<string>();
    for (const seed of ['a', 'b', 'c']) {
      const table = playUntil(newTable(seed), seed, (game) => {
        for (const text of [english, french]) lines.add(describePrompt(text, game, deciders(game)[0]).what);
        return false;
      });
      for (const event of table.events(0)) {
        for (const text of [english, french]) {
          const line = describeEvent(text, STANDARD, event);
          lines.add(`${line.text} ${line.detail}`);
        }
      }
    }
    expect(lines.size).toBeGreaterThan(2000);
    expect(
      [...lines].filter((line) => /{{|undefined|\bnull\b|NaN|\b(log|terms|prompts)\.|^\s| {2}/.test(line)),
    ).toEqual([]);
  });
});

test('a refusal names its rule', () => {
  expect(describeRefusal(english, refusal('noSight'))).toBe('The line of sight is blocked (rule 7.3).');
  expect(describeRefusal(french, refusal('malformed'))).toBe('Cette action est mal formée.');
});

test('a name that looks like markup or a placeholder stays as it is', () => {
  const unit = '<b>{{unit}} $t(log.die) $&';
  expect(english.t('log.droppedOut', { unit })).toBe(`${unit} drops out of the attack`);
});

test.each([
  [['fr-BE', 'en'], 'fr'],
  [['nl', 'en-GB', 'fr'], 'en'],
  [['fr_FR.UTF-8'], 'fr'],
  [['fry'], 'en'],
  [[], 'en'],
])('the tags %j choose %s', (tags, language) => {
  expect(languageOf(tags)).toBe(language);
});
