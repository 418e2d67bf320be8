import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createText, languageOf, LANGUAGES, type Language, type Text } from '../text/index.ts';
import { read, write } from './storage/pocket.ts';

const KEY = 'quatre-bras-language';

const Wording = createContext<{ text: Text; choose: (language: Language) => void } | null>(null);

/** Null while the browser's own is followed. */
export function chosenLanguage(): string | null {
  return read(KEY);
}

function preferred(): Language {
  return languageOf([chosenLanguage() ?? '', ...navigator.languages]);
}

export function LanguageProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [language, setLanguage] = useState(preferred);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);
  const wording = useMemo(() => {
    const choose = (chosen: Language): void => {
      write(KEY, chosen);
      setLanguage(chosen);
    };
    return { text: createText(language), choose };
  }, [language]);
  return <Wording.Provider value={wording}>{children}</Wording.Provider>;
}

export function useText(): Text {
  return useContext(Wording)!.text;
}

export function useLanguageChoice(): (language: Language) => void {
  return useContext(Wording)!.choose;
}

/** Offers each other language under its own name. */
export function LanguageSwitch(): JSX.Element {
  const { text, choose } = useContext(Wording)!;
  return (
    <>
      {LANGUAGES.filter((language) => language !== text.language).map((language) => (
        <button class="language" lang={language} onClick={() => choose(language)}>
          {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
        </button>
      ))}
    </>
  );
}
