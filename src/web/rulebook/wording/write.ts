import isEqual from 'fast-deep-equal';
import Mustache from 'mustache';
import {
  ALLIED,
  differencesOf,
  editionOf,
  FRENCH,
  isDerived,
  RULE_NAMES,
  standingOf,
  type Battle,
  type BattleData,
  type SideName,
} from '../../../battle/index.ts';
import { describeHour, type Text } from '../../../text/index.ts';
import { LETTERS } from '../book.ts';
import { armyFacts } from './armies.ts';
import { chartFacts } from './charts.ts';
import { Figures, Tagged, twoDigits } from './figures.ts';
import { scenarioFacts } from './scenarios.ts';

/** Which parts of a battle are the standard one's, so that what is said of those holds. */
function samenessOf(standard: BattleData, data: BattleData): Record<string, boolean> {
  const same = (part: (each: BattleData) => unknown): boolean => isEqual(part(standard), part(data));
  const isPrinted = ({ id }: { id: string }): boolean =>
    standingOf(standard, `scenarios.${id}`) === 'printed';
  return {
    play: same(({ sides }) => sides) && differencesOf(standard, data).every(({ part }) => part === 'battle'),
    name: same(({ name }) => name),
    origin: isDerived(standard, data),
    map: same(({ map }) => map),
    ravine: same(({ map, charts }) => [map, charts.hexsides.ravine]),
    printedScenarios: same(({ scenarios }) => scenarios.filter(isPrinted)),
    formations: same(({ formations, units }) => [
      formations.map((formation) => ({ ...formation, initiative: 0 })),
      units.map(({ id, formation }) => [id, formation]),
    ]),
  };
}

function mapFacts(figures: Figures, { data }: Battle): object {
  const { map, sides, charts } = data;
  const edgeOf = (side: SideName): Tagged =>
    sides[side].edge === 'north'
      ? figures.tagged('01', `sides.${side}`)
      : figures.tagged(twoDigits(map.rows), `sides.${side}`, 'map.rows');
  return {
    rows: figures.tagged(twoDigits(map.rows), 'map.rows'),
    columns: figures.tagged(twoDigits(map.columns), 'map.columns'),
    evenWest: map.westernRows === 'even',
    edges: { french: edgeOf('french'), allied: edgeOf('allied') },
    farmsAsVillages: isEqual(charts.terrain.village, charts.terrain.farm),
  };
}

function optionFacts(figures: Figures, { data, rules }: Battle): object {
  const switches = Object.entries(rules).filter(([, value]) => typeof value === 'boolean');
  const second = RULE_NAMES.filter((name) => editionOf(data, name) === 'second');
  return {
    ...Object.fromEntries(switches),
    tags: {
      ...Object.fromEntries(switches.map(([name]) => [name, figures.tag(`charts.rules.${name}`)])),
      rallyOccupies: figures.under(null).tag('charts.rules.rallyOccupies'),
    },
    second: {
      ...Object.fromEntries(second.map((name) => [name, true])),
      all: second.length === RULE_NAMES.length,
      any: second.length > 0,
    },
  };
}

/** Escapes a text, so that no name is read as Markdown, a tag or a rule's number. */
function asText(text: string): string {
  return text
    .replace(/[ \t\r\n]+/g, ' ')
    .trim()
    .replaceAll(' :', '\u00a0:')
    .replaceAll("'", '’')
    .replaceAll('§', '§\u2060')
    .replace(/[\\`*_[\]<>|~&"#@]|:(?=\/)|(?<=\d|www)\.(?=\S)|\.(?=\d)/gi, '\\$&');
}

function markdownOf(value: unknown): string {
  if (!(value instanceof Tagged)) return asText(String(value));
  return asText(value.bare) + (value.mark ? ` [${LETTERS[value.mark]}]` : '');
}

/**
 * A battle's rulebook in Markdown, from the template of the text's language. In a template, an indented line
 * continues the one before, and a rule starts with `**8.2 Title.**`. `npm run rulebook` writes `docs/rules.md` and
 * `docs/rules.fr.md` from the same templates.
 */
export function writeRules(template: string, usual: Text, standard: Battle, battle: Battle): string {
  const text = usual.forArmies(battle.armies);
  const figures = new Figures(text, standard.data, battle.data);
  const facts = {
    title: battle.data.name,
    frenchArmy: text.armies[FRENCH],
    alliedArmy: text.armies[ALLIED],
    standard: samenessOf(standard.data, battle.data),
    firstHour: figures.under('printed').tagged(describeHour(text, battle, 1), 'turnOneHour'),
    map: mapFacts(figures, battle),
    ...optionFacts(figures, battle),
    ...chartFacts(figures, battle),
    ...armyFacts(figures, standard, battle),
    ...scenarioFacts(figures, standard, battle),
  };
  return Mustache.render(template.replace(/\r?\n +/g, ' '), facts, {}, { escape: markdownOf });
}
