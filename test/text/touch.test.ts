import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { en } from '../../src/text/en/index.ts';
import { fr } from '../../src/text/fr/index.ts';
import { createText, LANGUAGES, loadText, rewordForTouch, wordingIn } from '../../src/text/index.ts';
import { catalogueForTouch } from '../../src/text/touch.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';

const MOUSE = {
  en: /click|hover|mouse|wheel|(?<!unit )\bpoint(s|ed|ing)? at (?!the end)|\b(right|left|middle) button|right[- ]tap/i,
  fr: /\bcli[cq]|survol|souris|molette|\bpointe[rz]\b|bouton (droit|gauche)/i,
};
const KEYS = {
  en: /\b(Esc|Escape|Ctrl|Shift|Page (Up|Down)|[Kk]eyboard)\b|[a-z,;] (Enter|Space|Tab)\b|\([A-Z←→?][,)]/,
  fr: /Échap|\b(Ctrl|Maj|Page (préc|suiv)|[Cc]lavier)\b|[a-z,;] (Entrée|Espace|Tab)\b|\([A-Z←→?][,)]/,
};
/** Only someone at a keyboard meets these: its help and its notices, and what a screen reader says of a map. */
const FOR_THE_KEYBOARD = /^app\.(keys\.|(board|editor\.map|editor\.scan)\.keys$)/;

function flatten(catalogue: object, prefix = ''): [string, string][] {
  return Object.entries(catalogue).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const forTouch = { en: (await loadText('en'))(true), fr: (await loadText('fr'))(true) };

describe.each(LANGUAGES)('on a touch screen, in %s', (language) => {
  const catalogue = { en, fr }[language];
  const lesson = readLesson().chapters.flatMap(({ id, title, steps }) =>
    [title, ...steps.flatMap(({ say, ask }) => (ask ? [say, ask] : [say]))].map((words) => [
      `lesson.${id}`,
      wordingIn(forTouch[language], words),
    ]),
  );
  const texts = [...flatten(catalogueForTouch(language, catalogue)), ...lesson];

  test('no text speaks of a mouse', () => {
    expect(texts.filter(([, text]) => MOUSE[language].test(text))).toEqual([]);
  });

  test('no hint names a key', () => {
    expect(texts.filter(([key, text]) => !FOR_THE_KEYBOARD.test(key) && KEYS[language].test(text))).toEqual(
      [],
    );
  });

  test('the rulebook and the briefings, which are not reworded, speak of no mouse', () => {
    for (const file of [
      `src/web/rulebook/wording/rules.${language}.mustache`,
      'battles/quatre-bras/briefings.json',
    ])
      expect(readFileSync(file, 'utf8')).not.toMatch(/click|\bcli[cq]|hover|survol|mouse|souris/i);
  });

  test('each text for a finger stands in for one with the same placeholders', () => {
    const all = new Map(flatten(catalogue));
    const placeholders = (key: string) => all.has(key) && (all.get(key)!.match(/{{\w+}}/g) ?? []).sort();
    for (const key of all.keys())
      expect(placeholders(key.replace(/_touch$/, '')), key).toEqual(placeholders(key));
  });

  test('while with a mouse no text speaks of a finger', () => {
    const finger = /(?<!é)\btap|long.press|pinch|\btouchez|appui long|pincez/i;
    expect(flatten(catalogue).filter(([key, text]) => !key.endsWith('_touch') && finger.test(text))).toEqual(
      [],
    );
  });
});

test.each([
  ['en', 'A click takes a stack. Click it, or click “Next”.', 'A tap takes a stack. Tap it, or tap “Next”.'],
  ['en', 'Next marker (Shift+→)', 'Next marker'],
  [
    'fr',
    'Cliquez sur un pion, puis sur 0705 ou sur une flèche.',
    'Touchez un pion, puis 0705 ou une flèche.',
  ],
  ['fr', 'Tirez, ou cliquez sur un pion sur la route.', 'Tirez, ou touchez un pion sur la route.'],
  ['fr', 'Cliquez sur un pion. Restez ici ou sur la route.', 'Touchez un pion. Restez ici ou sur la route.'],
  [
    'fr',
    'Cliquez sur un hexagone, ou glissez sur plusieurs.',
    'Touchez un hexagone, ou glissez sur plusieurs.',
  ],
  ['fr', 'Cliquez au centre, ou cliquez-les.', 'Touchez le centre, ou touchez-les.'],
  ['fr', 'Un second clic prend un pion.', 'Un second appui prend un pion.'],
] as const)('%s: %s', (language, written, reworded) => {
  expect(rewordForTouch(language, written)).toBe(reworded);
});

test('a text of its own replaces one that the verb alone would not mend', () => {
  expect(forTouch.en.t('app.inspector.toFollow')).toBe('(long press)');
  expect(createText('en').t('app.inspector.toFollow')).toBe('(R, or right click)');
});

test('what a user has named is not reworded', () => {
  expect(forTouch.en.t('app.subordinates.chooseHex.hold', { names: 'Click' })).toBe(
    'Click: tap the hex to hold.',
  );
  expect(wordingIn(forTouch.en, { en: 'Click', fr: 'Clic' })).toBe('Click');
});
