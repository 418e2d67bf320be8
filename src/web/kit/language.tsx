import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedArmies } from '../../battle/index.ts';
import { languageOf, LANGUAGES, loadText, type Language, type Text } from '../../text/index.ts';
import { read, write } from './local-storage.ts';
import { useTouch } from './use-touch.ts';

const KEY = 'quatre-bras-language';

const LanguageContext = createContext<{ text: Text; choose: (language: Language) => void } | null>(null);

/** The language that the user has chosen; null while the browser's is followed. */
export function chosenLanguage(): string | null {
  return read(KEY);
}

function preferred(): Language {
  return languageOf([chosenLanguage() ?? '', ...navigator.languages]);
}

/** Only the language in use is fetched. Until another has come, the last one stays. */
export function LanguageProvider({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [textFor, setTextFor] = useState<((touch: boolean) => Text) | null>(null);
  const touch = useTouch();
  const text = useMemo(() => textFor && textFor(touch), [textFor, touch]);
  const take = (language: Language): void => void loadText(language).then((next) => setTextFor(() => next));
  useLayoutEffect(() => take(preferred()), []);
  useLayoutEffect(() => void (text && (document.documentElement.lang = text.language)), [text]);
  const wording = useMemo(() => {
    const choose = (chosen: Language): void => {
      write(KEY, chosen);
      take(chosen);
    };
    return text && { text, choose };
  }, [text]);
  return wording && <LanguageContext.Provider value={wording}>{children}</LanguageContext.Provider>;
}

/** Within it, `useText` gives the armies a battle's own names. */
export function ArmyNames({
  armies,
  children,
}: {
  armies: NamedArmies;
  children: ComponentChildren;
}): JSX.Element {
  const outer = useContext(LanguageContext)!;
  const wording = useMemo(() => ({ ...outer, text: outer.text.forArmies(armies) }), [outer, armies]);
  return <LanguageContext.Provider value={wording}>{children}</LanguageContext.Provider>;
}

export function useText(): Text {
  return useContext(LanguageContext)!.text;
}

export function useLanguageChoice(): (language: Language) => void {
  return useContext(LanguageContext)!.choose;
}

/** Offers each other language under its own name. */
export function LanguageSwitch(): JSX.Element {
  const { text, choose } = useContext(LanguageContext)!;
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
