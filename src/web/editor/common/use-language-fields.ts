import { useState } from 'preact/hooks';
import type { Wording } from '../../../battle/index.ts';
import type { Language } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { textsByLanguage, wordingFrom } from '../edits/briefings.ts';

interface LanguageFields {
  readonly texts: Record<Language, string>;
  /** Gives the wording with this language's field retyped. */
  readonly retype: (language: Language, typed: string) => Wording | undefined;
}

/**
 * A wording as one field for each language. A lone text is stored without its language, so the field that it
 * was typed in is remembered here. If it moved to the page's language, its translation would replace it.
 */
export function useLanguageFields(wording: Wording | undefined): LanguageFields {
  const { language: page } = useText();
  const [lone, setLone] = useState<{ text: string; language: Language } | null>(null);
  const texts = textsByLanguage(wording, lone && lone.text === wording ? lone.language : page);
  const retype = (language: Language, typed: string): Wording | undefined => {
    const fields = { ...texts, [language]: typed.trim() };
    const text = wordingFrom(fields);
    if (typeof text === 'string') setLone({ text, language: fields.en ? 'en' : 'fr' });
    return text;
  };
  return { texts, retype };
}
