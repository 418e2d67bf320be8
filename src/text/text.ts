import { createInstance } from 'i18next';
import type { KeyOf, Translation } from './catalogue.ts';
import type { en } from './en/index.ts';
import type { page } from './en/page.ts';
import { catalogueForTouch } from './touch.ts';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
export type TextKey = KeyOf<typeof en>;
export type TextValues = Readonly<Record<string, string | number>>;

/** The wording of one language. It returns plain text, which a page must not treat as HTML. */
export interface Text {
  readonly language: Language;
  /** It speaks to someone who plays with a finger. */
  readonly touch: boolean;
  readonly t: (key: TextKey, values?: TextValues) => string;
}

type Catalogue = Translation<typeof page>;

const LOADERS: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import('./en/page.ts')).page,
  fr: async () => (await import('./fr/page.ts')).page,
};

export function textFrom(language: Language, catalogue: Catalogue, touch = false): Text {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: touch ? catalogueForTouch(language, catalogue) : catalogue } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  // A screen asks for the same few hundred fixed texts at every click.
  const fixed = new Map<TextKey, string>();
  const t: Text['t'] = (key, values) => {
    // Under `replace`, a value's name is never taken for one of i18next's options.
    if (values) return i18n.t(key, { replace: values, count: values.count as number });
    if (!fixed.has(key)) fixed.set(key, i18n.t(key));
    return fixed.get(key)!;
  };
  return { language, touch, t };
}

/** Fetches the app's texts in that language alone, and returns how to have it for a finger or for a mouse. */
export async function loadText(language: Language): Promise<(touch: boolean) => Text> {
  const catalogue = await LOADERS[language]();
  return (touch) => textFrom(language, catalogue, touch);
}

/** The first language we have among tags such as `fr-BE` or `fr_FR.UTF-8`; English if there is none. */
export function languageOf(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code): code is Language => (LANGUAGES as readonly string[]).includes(code)) ?? 'en';
}
