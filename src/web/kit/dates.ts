import type { Language, Text } from '../../text/index.ts';

/** Where the browser names no region. Plain `en` would put the month first, which few of its readers do. */
const USUAL: Record<Language, string> = { en: 'en-GB', fr: 'fr-FR' };

/** The first of the browser's tags that gives the language a region, as `en-AU` or `fr-CA` does. */
function localeOf(language: Language, tags: readonly string[]): string {
  const regional = new RegExp(`^${language}-([a-z]{2}|\\d{3})\\b`, 'i');
  return tags.map((tag) => regional.exec(tag)?.[0]).find(Boolean) ?? USUAL[language];
}

/** Every date and time that the app shows is written here. */
export function describeTime(
  { language }: Text,
  time: number,
  dateStyle: 'short' | 'medium' | 'long' = 'medium',
): string {
  const locale = localeOf(language, globalThis.navigator?.languages ?? []);
  return new Date(time).toLocaleString(locale, { dateStyle, timeStyle: 'short' });
}
