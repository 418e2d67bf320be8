import { describe, expect, test } from 'vitest';
import { readBattle, SIDES } from '../../src/battle/index.ts';
import { deciders } from '../../src/rules/index.ts';
import { en } from '../../src/text/en/index.ts';
import {
  createText,
  describeArmy,
  describeEvent,
  describePrompt,
  LANGUAGES,
  type Text,
  type TextKey,
} from '../../src/text/index.ts';
import { writeRules } from '../../src/web/rulebook/wording/write.ts';
import { STANDARD } from '../support/field.ts';
import { playUntil } from '../support/games.ts';
import { otherWar, otherWarTable, USUAL_NAMES } from '../support/other-war.ts';
import { templateIn } from '../../scripts/rulebook/manual.ts';

const TEXTS = LANGUAGES.map(createText);
const [english, french] = TEXTS;

const NO_ARMY = [
  // A language, a nationality, or a side's id.
  /\.fr$|^profile\.nationality|^cli\.(games\.side|(setup|compare)\.(french|allied))/,
  // Shown only for a battle that names no army.
  /^app\.briefing\.whose|^battle\.word\.(french|allied)/,
  // The editor's Files page, which does not name the army yet.
  /^app\.editor\.files\.edge$/,
];

function told(text: Text, name: string) {
  const sides = { ...STANDARD.data.sides, french: { edge: 'south' as const, name } };
  const side = describeArmy(text, { sides }, 'french');
  return { ...side, sentence: text.t('log.control', { side, hex: '0101' }).replace(' 0101', '') };
}

describe('what an author types', () => {
  test.each([
    ['Américains', 'Les Américains prennent', 'des Américains', 'aux Américains'],
    ['les américains', 'Les Américains prennent', 'des Américains', 'aux Américains'],
    ['Britannique', 'Les Britanniques prennent', 'des Britanniques', 'aux Britanniques'],
    ['Austro-Russes', 'Les Austro-Russes prennent', 'des Austro-Russes', 'aux Austro-Russes'],
    ['Impériaux', 'Les Impériaux prennent', 'des Impériaux', 'aux Impériaux'],
    ['Forces royales', 'Les Forces royales prennent', 'des Forces royales', 'aux Forces royales'],
    ['Armée continentale', 'L’Armée continentale prend', 'de l’Armée continentale', 'à l’Armée continentale'],
    ["l'armée du Nord", 'L’armée du Nord prend', 'de l’armée du Nord', 'à l’armée du Nord'],
    ['Armée des Alpes', 'L’Armée des Alpes prend', 'de l’Armée des Alpes', 'à l’Armée des Alpes'],
    ['Grande Armée', 'La Grande Armée prend', 'de la Grande Armée', 'à la Grande Armée'],
    ['IIIe Corps', 'Le IIIe Corps prend', 'du IIIe Corps', 'au IIIe Corps'],
    ['Corps prussien', 'Le Corps prussien prend', 'du Corps prussien', 'au Corps prussien'],
    ['Prusse', 'La Prusse prend', 'de la Prusse', 'à la Prusse'],
    ['Autriche', 'L’Autriche prend', 'de l’Autriche', 'à l’Autriche'],
    ['Washington', 'Washington prend', 'de Washington', 'à Washington'],
    ['Augereau', 'Augereau prend', 'd’Augereau', 'à Augereau'],
    ['le Tyrol', 'Le Tyrol prend', 'du Tyrol', 'au Tyrol'],
    [
      'Russes et Saxons',
      'Les Russes et les Saxons prennent',
      'des Russes et des Saxons',
      'aux Russes et aux Saxons',
    ],
    [
      'Troupes russes et saxonnes',
      'Les Troupes russes et saxonnes prennent',
      'des Troupes russes et saxonnes',
      'aux Troupes russes et saxonnes',
    ],
    ['The British', 'Les British prennent', 'des British', 'aux British'],
    ['Continental Army', 'La Continental Army prend', 'de la Continental Army', 'à la Continental Army'],
  ])('in French: %s', (typed, sentence, of, to) => {
    expect(told(french, typed)).toMatchObject({ sentence, of, to });
  });

  test.each([
    ['Americans', 'Americans', 'The Americans take'],
    ['American', 'Americans', 'The Americans take'],
    ['the British', 'British', 'The British take'],
    ['Swiss', 'Swiss', 'The Swiss take'],
    ['Allied', 'Allies', 'The Allies take'],
    ['Russians and Austrians', 'Russians and Austrians', 'The Russians and Austrians take'],
    ['France and Spain', 'France and Spain', 'France and Spain take'],
    ['Continental Army', 'Continental Army', 'The Continental Army takes'],
    ['Army of the Alps', 'Army of the Alps', 'The Army of the Alps takes'],
    ['Crown forces', 'Crown forces', 'The Crown forces take'],
    ['British Army', 'British Army', 'The British Army takes'],
    ['French and Indians', 'French and Indians', 'The French and Indians take'],
    ["Howe's army", 'Howe’s army', 'Howe’s army takes'],
    ['Prussia', 'Prussia', 'Prussia takes'],
    ['Britain', 'Britain', 'Britain takes'],
    ['the Porte', 'Porte', 'The Porte takes'],
    ['l’armée du Nord', 'Armée du Nord', 'The armée du Nord takes'],
    ['  ', 'French', 'The French take'],
  ])('in English: %s', (typed, name, sentence) => {
    expect(told(english, typed)).toMatchObject({ name, sentence });
  });

  test('stays text', () => {
    expect(told(english, '{{hex}} $t(terms.hour) $& <b>').sentence).toBe(
      '{{hex}} $t(terms.hour) $& <b> takes',
    );
    expect(told(english, 'Red\u001b[2J\ncoats\u202e').name).toBe('Red [2J coats');
    const battle = otherWar({ name: '*a* | <b> {{title}}' });
    expect(writeRules(templateIn('en'), english, STANDARD, battle)).toContain(
      '\\*a\\* \\| \\<b\\> {{title}}',
    );
  });
});

test('a battle that names no army is read unchanged, so that its checksum holds', () => {
  expect(readBattle(STANDARD.data).data.sides).toStrictEqual({
    french: { edge: 'south' },
    allied: { edge: 'north' },
  });
});

describe.each(TEXTS)('in another war, in $language, nothing speaks of the French or the Allies', (text) => {
  const battle = otherWar();

  test('in any text, alerts included', () => {
    const keysOf = (branch: object, prefix = ''): string[] =>
      Object.entries(branch).flatMap(([key, value]) =>
        typeof value === 'string' ? prefix + key.replace(/_\w+$/, '') : keysOf(value, `${prefix}${key}.`),
      );
    const { t, armies } = text.forArmies(battle.armies);
    const values = { count: 2, side: armies[0], enemy: armies[1] };
    const speaking = keysOf(en).filter((key) =>
      t(key as TextKey, values)
        .replace(/{{\w+}}|--[\w-]+/g, '')
        .match(USUAL_NAMES),
    );
    expect(speaking.filter((key) => !NO_ARMY.some((keys) => keys.test(key)))).toEqual([]);
  });

  test('in the prompts and the log of a whole game', () => {
    const lines = new Set<string>();
    const table = playUntil(otherWarTable(), 'log', (game) => {
      for (const side of deciders(game)) lines.add(Object.values(describePrompt(text, game, side)).join(' '));
      return false;
    });
    for (const event of SIDES.flatMap((side) => table.events(side))) {
      const line = describeEvent(text, battle, event);
      lines.add(line.text).add(line.detail);
    }
    expect(lines).toContain(
      { en: 'The Continental Army seals its orders', fr: 'L’Armée continentale scelle ses ordres' }[
        text.language
      ],
    );
    expect([...lines].filter((line) => line.match(USUAL_NAMES) ?? line.includes('{{'))).toEqual([]);
  });

  test('in the rulebook', () => {
    const rules = writeRules(templateIn(text.language), text, STANDARD, battle);
    const language = /Version française|French (text|terms)|texte français/g;
    expect(rules.replace(language, '').match(USUAL_NAMES)).toBeNull();
    expect(rules).toMatch(/for the Continental Army|pour l’Armée continentale/);
  });
});
