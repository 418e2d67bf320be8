import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createText, languageOf, LANGUAGES, type Language, type Text } from '../text/index.ts';

const KEY = 'quatre-bras-language';

const Wording = createContext<{ text: Text; choose: (language: Language) => void } | null>(null);

function preferred(): Language {
  try {
    return languageOf([localStorage.getItem(KEY) ?? '', ...navigator.languages]);
  } catch {
    return languageOf(navigator.languages);
  }
}

function remember(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

export function LanguageProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const [language, setLanguage] = useState(preferred);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);
  const wording = useMemo(() => {
    const choose = (chosen: Language): void => {
      remember(chosen);
      setLanguage(chosen);
    };
    return { text: createText(language), choose };
  }, [language]);
  return <Wording.Provider value={wording}>{children}</Wording.Provider>;
}

export function useText(): Text {
  return useContext(Wording)!.text;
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
