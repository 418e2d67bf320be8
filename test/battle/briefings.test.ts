import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBattleFiles, writeBattleFile } from '../../src/battle/files/index.ts';
import {
  briefingOf,
  checkBattle,
  differencesOf,
  dispatchOf,
  isEditedCopy,
  readBattle,
  scenarioOf,
  shownStandingOf,
  SIDE_NAMES,
  storyOf,
  turnsOf,
  type BattleData,
} from '../../src/battle/index.ts';
import { describeDifference } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, exported, readWith, textOf, TEXTS, worded, type Edit } from './edits.ts';

const standard = STANDARD.data;
const silent = edited((data) => (delete data.briefings, delete data.dispatches));
const lines = (data: BattleData) =>
  differencesOf(standard, data).map((difference) => describeDifference(TEXTS.en, difference));

describe('the standard battle', () => {
  const bilingual = { en: expect.any(String), fr: expect.any(String) };

  test.each(standard.scenarios)(
    'briefs both sides of $id in both languages, and tells each hour',
    (scenario) => {
      const briefing = briefingOf(standard, scenario.id);
      expect(briefing.story).toEqual(bilingual);
      for (const side of SIDE_NAMES) {
        expect(briefing[side]).toEqual({ situation: bilingual, advice: [bilingual, bilingual, bilingual] });
      }
      for (const turn of turnsOf(scenario)) {
        expect(dispatchOf(standard, turn)).toEqual({
          en: expect.stringMatching(/^In 1815, /),
          fr: expect.stringMatching(/^En 1815, /),
        });
      }
    },
  );

  test('has no briefing without a scenario, and none that repeats a figure of it', () => {
    expect(Object.keys(standard.briefings!)).toEqual(standard.scenarios.map(({ id }) => id));
    const prose = Object.values(standard.briefings!).map((briefing) => JSON.stringify(briefing));
    expect(prose.join().match(/\d+/g)).toBeNull();
  });

  test.each([
    ['QB1', '0912', 'crossroads alone will not win'],
    ['Gemioncourt', '1511', 'farm alone will not win'],
  ])('tells the French of %s the truth: %s is not enough', (id, key, words) => {
    const { objectives, margin } = scenarioOf(STANDARD, id)!.data.victory;
    const worth = objectives.map(({ hex, holder, french, allied }) =>
      hex === key || holder === 'french' ? french : -allied,
    );
    expect(JSON.stringify(briefingOf(standard, id).french)).toContain(words);
    expect(worth.reduce((sum, points) => sum + points)).toBeLessThan(margin);
  });

  test('never passes them for printed, whatever a copy claims', () => {
    const claiming = edited(({ standings }) => (standings.briefings = standings.dispatches = 'printed'));
    for (const path of ['briefings.QB1.story', 'dispatches.0.text'])
      expect(shownStandingOf(standard, claiming, path)).toBe('reconstructed');
  });
});

describe('a battle without them', () => {
  test('is read as it is, with no story, even under an id that every object has', () => {
    const battle = readBattle(silent);
    expect(battle.data).toStrictEqual(silent);
    expect(storyOf(battle, battle.scenarios[0])).toBeUndefined();
    expect(briefingOf(standard, 'constructor')).toEqual({});
  });

  test('comes back the same from its folder, and from one that lacks the file', () => {
    expect(readBattleFiles(exported(silent)).data).toStrictEqual(silent);
    expect(readWith({ 'briefings.json': null })).toMatchObject({ faults: [] });
    expect(readWith({ 'briefings.json': null }).data).toStrictEqual(silent);
  });

  test('does not differ for that, nor for lacking our own scenarios, as a save of release 0.1 does', () => {
    const { battle } = JSON.parse(readFileSync('test/promises/0.1/saves/mid-charge.json', 'utf8'));
    const parts = differencesOf(standard, readBattle(battle).data).map(({ part }) => part);
    expect(parts.filter((part) => part === 'battle' || part === 'scenarios')).toEqual([]);
    expect(lines(edited((data) => data.scenarios.splice(2, 1)))).toEqual([
      `${standard.scenarios[2].id}: removed`,
    ]);
  });
});

describe('they travel', () => {
  const mine = edited((data) => {
    data.briefings!.QB1 = { story: 'Un "récit" ; <b>à moi</b>', allied: { advice: ['Tenez.\nBon.'] } };
    data.dispatches = [{ turn: 4, text: { en: 'Rain', fr: 'Pluie' } }];
  });

  test('in a folder and in the shareable file', () => {
    expect(readBattleFiles(exported(mine, 'fr')).data).toStrictEqual(mine);
    expect(readBattleFiles([writeBattleFile(mine)]).data).toStrictEqual(mine);
  });

  test('as a file by itself, onto a battle that has none', () => {
    const bytes = Buffer.from(textOf('briefings.json', exported(mine)));
    expect(readBattleFiles([{ name: 'briefings.json', bytes }], silent).data).toEqual(mine);
  });

  test('with French keys, and comments', () => {
    const text = `{ // mine
      "briefings": { "QB2": { "Résumé": "Midi", "Français": { "conseils": ["Vite"] } } },
      "dépêches": [{ "turn": "2", "texte": "Pluie" }], }`;
    const { data, faults } = readWith({ 'briefings.json': () => text });
    expect(faults).toEqual([]);
    expect([data!.briefings, data!.dispatches]).toEqual([
      { QB2: { story: 'Midi', french: { advice: ['Vite'] } } },
      [{ turn: 2, text: 'Pluie' }],
    ]);
  });

  test('and are listed as differences, though they make no edited copy', () => {
    const data = edited(({ briefings, dispatches }) => {
      briefings!.QB2.allied!.advice!.pop();
      (dispatches![3].text as { fr: string }).fr = 'Pluie';
    });
    expect(lines(data)).toEqual([
      'Briefings › QB2 › Allies › advice › #3: removed',
      expect.stringMatching(/^Dispatches › turn 4 › French: En 1815, .* → Pluie$/),
    ]);
    expect(isEditedCopy(standard, data)).toBe(false);
  });
});

describe('their faults', () => {
  test.each<[string, Edit]>([
    [
      'Briefing of scenario QB1, story: It may have 200 characters at most.',
      (d) => (d.briefings!.QB1.story = 'x'.repeat(201)),
    ],
    [
      'Briefing of scenario QB1, French, situation, in English: It may have 600 characters at most.',
      (d) => (d.briefings!.QB1.french!.situation = { en: 'x'.repeat(601), fr: 'x'.repeat(600) }),
    ],
    [
      'Briefing of scenario QB1, Allies, piece of advice 1: It may have 300 characters at most.',
      (d) => (d.briefings!.QB1.allied!.advice = ['x'.repeat(301)]),
    ],
    [
      'Briefing of scenario QB1, Allies, advice: The list is too long: it may have 3 at most.',
      (d) => d.briefings!.QB1.allied!.advice!.push('More'),
    ],
    [
      'Briefing of scenario QB1, story, in French: A value is needed.',
      (d) => Object.assign(d.briefings!.QB1, { story: { en: 'Alone' } }),
    ],
    [
      'Dispatch of turn 1, text: It may have 400 characters at most.',
      (d) => (d.dispatches![0].text = 'x'.repeat(401)),
    ],
  ])('%s', (line, edit) => {
    const { battle, faults } = checkBattle(edited(edit));
    expect([battle, worded(faults)]).toEqual([null, [line]]);
  });

  test('a second dispatch for a turn is given both its lines', () => {
    const text = '{"dispatches": [\n{"turn": 3, "text": "A"},\n{"turn": 3, "text": "B"}]}';
    expect(worded(readWith({ 'briefings.json': () => text }).faults)).toEqual([
      expect.stringMatching(/^briefings.json, line 3, .*Turn 3 has a dispatch already\..*line 2/),
    ]);
  });

  test('a briefing under a mistyped id is a warning', () => {
    const { battle, faults } = readWith({
      'briefings.json': (text) => text.replace('"Kellermann"', '"Kellerman"'),
    });
    expect(battle).not.toBeNull();
    expect(worded(faults)).toEqual([
      expect.stringMatching(
        /^briefings.json, line \d+.*this briefing is never shown\. Did you mean “Kellermann”\?$/,
      ),
    ]);
  });

  test('dropping a standard scenario and leaving its briefing is none', () => {
    expect(checkBattle(edited((data) => data.scenarios.splice(1, 1))).faults).toEqual([]);
  });
});
