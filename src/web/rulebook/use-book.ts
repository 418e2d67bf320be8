import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../text/index.ts';
import type { Book } from './book.ts';
import { readBook } from './read.ts';

const PAGES: Readonly<Record<Language, () => Promise<{ default: string }>>> = {
  en: () => import('../../../docs/rules.md?raw'),
  fr: () => import('../../../docs/rules.fr.md?raw'),
};

export interface Edition {
  readonly language: Language;
  readonly book: Book;
}

/** Fetches the rulebook in one language. The last one fetched stays until the next has come. */
export function useBook(language: Language): { edition: Edition | null; failed: boolean } {
  const [edition, setEdition] = useState<Edition | null>(null);
  const [failedIn, setFailedIn] = useState<Language | null>(null);
  useEffect(() => {
    let wanted = true;
    PAGES[language]().then(
      (page) => wanted && setEdition({ language, book: readBook(page.default) }),
      () => wanted && setFailedIn(language),
    );
    return () => void (wanted = false);
  }, [language]);
  return { edition, failed: failedIn === language && edition?.language !== language };
}
