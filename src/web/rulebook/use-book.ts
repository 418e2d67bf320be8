import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { createText, type Language } from '../../text/index.ts';
import { theStandardBattle } from '../kit/Value.tsx';
import type { Book } from './book.ts';
import { parseRulebook } from './read.ts';
import { writeRules } from './wording/write.ts';

const TEMPLATES: Readonly<Record<Language, () => Promise<{ default: string }>>> = {
  en: () => import('./wording/rules.en.mustache?raw'),
  fr: () => import('./wording/rules.fr.mustache?raw'),
};

export interface BookInLanguage {
  readonly language: Language;
  readonly book: Book;
}

/**
 * Fetches the rulebook in one language, for a battle or else the standard one. The last language fetched stays
 * until the next has come.
 */
export function useBook(
  language: Language,
  battle: Battle | null,
): { translation: BookInLanguage | null; failed: boolean } {
  const [fetched, setFetched] = useState<{ language: Language; template: string } | null>(null);
  const [failedIn, setFailedIn] = useState<Language | null>(null);
  useEffect(() => {
    let wanted = true;
    TEMPLATES[language]().then(
      (page) => wanted && setFetched({ language, template: page.default }),
      () => wanted && setFailedIn(language),
    );
    return () => void (wanted = false);
  }, [language]);
  const translation = useMemo(() => {
    if (!fetched) return null;
    const standard = theStandardBattle();
    const rules = writeRules(fetched.template, createText(fetched.language), standard, battle ?? standard);
    return { language: fetched.language, book: parseRulebook(rules) };
  }, [fetched, battle]);
  return { translation, failed: failedIn === language && fetched?.language !== language };
}
