import { expect, test } from 'vitest';
import { briefingOf, type BattleData } from '../../src/battle/index.ts';
import {
  textsByLanguage,
  withBriefing,
  withBriefingMoved,
  withDispatch,
  withoutStrayBriefing,
  withSideBriefing,
  wordingFrom,
} from '../../src/web/editor/edits/briefings.ts';
import { STANDARD } from '../support/field.ts';

const { data: standard } = STANDARD;
const { briefings, dispatches, ...silent } = standard;

function renamed(data: BattleData, id: string) {
  const [first] = data.scenarios;
  return withBriefingMoved({ ...data, scenarios: data.scenarios.with(0, { ...first, id }) }, first.id, id);
}

test('a briefing follows its scenario’s id', () => {
  const data = renamed(standard, 'mine');
  expect([briefingOf(data, 'mine'), briefingOf(data, 'QB1')]).toEqual([briefings!.QB1, {}]);
});

test('no briefing is lost by taking another scenario’s id and giving it back', () => {
  expect(renamed(renamed(standard, 'QB2'), 'QB1')).toEqual(standard);
});

test('a briefing goes with its scenario, but stays for a twin', () => {
  const without = withoutStrayBriefing({ ...standard, scenarios: standard.scenarios.slice(1) }, 'QB1');
  expect(Object.keys(without.briefings!)).toEqual(Object.keys(briefings!).slice(1));
  expect(withoutStrayBriefing(standard, 'QB1')).toBe(standard);
});

test('a battle without briefings gains none by a change of its scenarios', () => {
  expect(renamed(silent, 'mine')).not.toHaveProperty('briefings');
  expect(withBriefing(silent, 'S1', {})).toBe(silent);
});

test('what is emptied leaves nothing behind', () => {
  const briefing = withSideBriefing({ french: { advice: ['Go'] } }, 'french', { advice: [] });
  expect(withBriefing(standard, 'QB1', briefing).briefings).not.toHaveProperty('QB1');
  expect(withDispatch(standard, 1, undefined).dispatches).toEqual(dispatches!.slice(1));
});

test('one field filled is a text for every reader, and two are a text for each', () => {
  expect(textsByLanguage('Vite', 'fr')).toEqual({ en: '', fr: 'Vite' });
  expect(wordingFrom({ en: '', fr: 'Vite' })).toBe('Vite');
  expect(wordingFrom({ en: 'Quick', fr: 'Vite' })).toEqual({ en: 'Quick', fr: 'Vite' });
  expect(wordingFrom({ en: '', fr: '' })).toBeUndefined();
});
