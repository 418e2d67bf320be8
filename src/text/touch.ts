/**
 * Texts are written once, for the mouse ("Click a hex", « Cliquez sur un hexagone »), and reworded here for a finger.
 * Where more than the verb differs, add a key with the suffix `_touch` beside the first, in both languages, and ask
 * `t` for the first. `test/text/touch.test.ts` fails on any text that still speaks of a mouse or a key.
 */

const SUFFIX = '_touch';

const REWORDINGS = {
  en: (sentences: string): string =>
    sentences
      .replace(/\b(c)lick(s?)\b/gi, (_, initial: string, plural: string) => cased(initial, `tap${plural}`))
      .replace(/ \((Shift\+)?([←→]|Page \w+)\)/g, ''),
  fr: (sentences: string): string =>
    sentences
      // « Toucher » takes no preposition before any of its objects: « Touchez un pion, puis une flèche ».
      .replace(/\bcliquez sur [^.;]*/gi, (clause) => clause.replace(/(,| ou| puis) sur\b/g, '$1'))
      .replace(/\b(c)liquez au\b/gi, (_, initial: string) => cased(initial, 'touchez le'))
      .replace(/\b(c)liquez(?: sur\b|(?=-l))/gi, (_, initial: string) => cased(initial, 'touchez'))
      .replace(/\bclic(s?)\b(?! droit)/g, 'appui$1')
      .replace(/ \((Maj\+)?([←→]|Page [^)]+)\)/g, ''),
};

function cased(initial: string, words: string): string {
  return initial === initial.toLowerCase() ? words : words[0].toUpperCase() + words.slice(1);
}

/** Only for the app's own sentences, before any name is put into them. */
export function rewordForTouch(language: keyof typeof REWORDINGS, sentences: string): string {
  return REWORDINGS[language](sentences);
}

interface Branch {
  readonly [key: string]: string | Branch;
}

export function catalogueForTouch(language: keyof typeof REWORDINGS, catalogue: Branch): Branch {
  const reworded = Object.entries(catalogue).map(([key, value]): [string, string | Branch] => [
    key,
    typeof value === 'string'
      ? (catalogue[key + SUFFIX] ?? rewordForTouch(language, value))
      : catalogueForTouch(language, value),
  ]);
  return Object.fromEntries(reworded);
}
