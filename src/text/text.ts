import { createInstance } from 'i18next';
import { SIDE_NAMES, USUAL_ARMIES, type BySide, type NamedArmies } from '../battle/index.ts';
import { armyNameFrom, tidied, type ArmyName } from './army-name.ts';
import type { KeyOf, Translation } from './catalogue.ts';
import type { en } from './en/index.ts';
import type { page } from './en/page.ts';
import { catalogueForTouch } from './touch.ts';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
export type TextKey = KeyOf<typeof en>;
export type TextValues = Readonly<Record<string, string | number | ArmyName>>;

/** The wording of one language. It returns plain text, which a page must not treat as HTML. */
export interface Text {
  readonly language: Language;
  /** The texts say "tap" for "click": see `touch.ts`. */
  readonly touch: boolean;
  /**
   * Any text may speak of `{{frenchArmy}}` and `{{alliedArmy}}`. An author's name for an army gives no adjective,
   * so with such a name `x.french` and `x.allied` give way to `x.namedArmy`, which speaks of `{{army}}`, and `x`
   * gives way to `x_named`.
   */
  readonly t: (key: TextKey, values?: TextValues) => string;
  /** To ask whether a word has an entry, without loading another language for it. */
  readonly catalogue: Catalogue;
  /** The French and the Allies, unless this wording came from `forArmies`. */
  readonly armies: BySide<ArmyName>;
  /** The same wording, with a battle's own names for its armies. */
  readonly forArmies: (armies: NamedArmies | undefined) => Text;
}

type Catalogue = Translation<typeof page>;

const LOADERS: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import('./en/page.ts')).page,
  fr: async () => (await import('./fr/page.ts')).page,
};

/** `{{hex}}`; and for an army `{{side}}`, `{{side.of}}`, or a word's singular and plural as `{{side takes|take}}`. */
const PLACEHOLDER = /{{(\w+)(?:\.(the|The|of|to)| ([^|}]*)\|([^}]*))?}}/g;

/** In one pass, so that a user's text is never read as a placeholder. */
function filled(template: string, values: TextValues): string {
  return template.replace(PLACEHOLDER, (whole, key: string, form?: 'the', one?: string, many?: string) => {
    const value = values[key] ?? whole;
    if (typeof value !== 'object') return String(value);
    return (value.isPlural ? many : one) ?? value[form ?? 'name'];
  });
}

export function textFrom(language: Language, catalogue: Catalogue, touch = false): Text {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: touch ? catalogueForTouch(language, catalogue) : catalogue } },
    initAsync: false,
  });
  const made = new WeakMap<NamedArmies, Text>();

  function forArmies(armies = USUAL_ARMIES): Text {
    if (!made.has(armies)) made.set(armies, make(armies));
    return made.get(armies)!;
  }

  function make(armies: NamedArmies): Text {
    const own = SIDE_NAMES.map((side) => {
      const { name = '' } = armies[side];
      return tidied(typeof name === 'string' ? name : name[language] || name.en || name.fr);
    });
    const [french, allied] = SIDE_NAMES.map((side, index) =>
      armyNameFrom(language, own[index] || catalogue.terms.side[side]),
    );
    const isNamed = own.some(Boolean);
    const word: Text['t'] = (key, values) => {
      const side = SIDE_NAMES.find((each, index) => own[index] && key.endsWith(`.${each}`));
      const keys = side ? [key.replace(/\w+$/, 'namedArmy'), key] : isNamed ? [`${key}_named`, key] : [key];
      const template = i18n.t(keys, { count: values?.count as number, skipInterpolation: true });
      const army = side === 'french' ? french : allied;
      return filled(template, { frenchArmy: french, alliedArmy: allied, army, ...values });
    };
    // A screen asks for the same few hundred fixed texts at every click.
    const fixed = new Map<TextKey, string>();
    const t: Text['t'] = (key, values) => {
      if (values) return word(key, values);
      if (!fixed.has(key)) fixed.set(key, word(key));
      return fixed.get(key)!;
    };
    return { language, touch, t, catalogue, armies: [french, allied], forArmies };
  }

  return forArmies(USUAL_ARMIES);
}

/**
 * Fetches the app's texts in that language alone, and returns a function that words them for a finger or for
 * a mouse.
 */
export async function loadText(language: Language): Promise<(touch: boolean) => Text> {
  const catalogue = await LOADERS[language]();
  return (touch) => textFrom(language, catalogue, touch);
}

/** The first language we have among tags such as `fr-BE` or `fr_FR.UTF-8`; English if there is none. */
export function languageOf(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code): code is Language => (LANGUAGES as readonly string[]).includes(code)) ?? 'en';
}
