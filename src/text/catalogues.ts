import { en } from './en/index.ts';
import { fr } from './fr/index.ts';
import { textFrom, type Language, type Text } from './text.ts';

/** Synchronous, but it bundles every language. A page's first screen uses `loadText`. */
export function createText(language: Language): Text {
  return textFrom(language, { en, fr }[language]);
}
