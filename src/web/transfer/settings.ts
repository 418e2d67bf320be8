import * as z from 'zod';
import { asOneLine, MAX_NAME_LENGTH } from '../../table/index.ts';
import { LANGUAGES, type Language, type Text } from '../../text/index.ts';
import { chosenLanguage } from '../language.tsx';
import { lastName, rememberName } from '../online/keyring.ts';
import type { Line, Stores } from './report.ts';

const SETTINGS = ['language', 'name', 'battle'] as const;
type Settings = Record<(typeof SETTINGS)[number], string>;

/** One that has not been chosen is ''. */
export function settingsOf({ shelf }: Stores): Settings {
  return { language: chosenLanguage() ?? '', name: lastName(), battle: shelf.chosen };
}

function nameOf({ t }: Text, setting: keyof Settings): string {
  return t(`app.transfer.setting.${setting}`);
}

export function describeSettings(text: Text, settings: Settings): Line[] {
  return SETTINGS.filter((setting) => settings[setting] !== '').map((setting) => ({
    kind: 'setting',
    name: nameOf(text, setting),
    outcome: 'exported',
  }));
}

/** Each is taken only if none has been chosen here. The battles must be in first. */
export async function importSettings(
  stores: Stores,
  text: Text,
  item: unknown,
  chooseLanguage: (language: Language) => void,
): Promise<Line[]> {
  const given = z.record(z.string(), z.unknown()).safeParse(item).data ?? {};
  const own = settingsOf(stores);
  const { battles } = await stores.shelf.list();
  /** Each is false for a value that will not do. */
  const setters: Record<keyof Settings, (value: string) => boolean> = {
    language: (value) => {
      const language = LANGUAGES.find((each) => each === value);
      if (language) chooseLanguage(language);
      return language !== undefined;
    },
    name: (value) => {
      rememberName(asOneLine(value).slice(0, MAX_NAME_LENGTH));
      return true;
    },
    battle: (value) => {
      const isHere = battles.some(({ id }) => id === value);
      if (isHere) stores.shelf.chosen = value;
      return isHere;
    },
  };
  return SETTINGS.filter((setting) => given[setting]).map((setting): Line => {
    const line = { kind: 'setting', name: nameOf(text, setting) } as const;
    const value = given[setting];
    if (own[setting] !== '') return { ...line, outcome: own[setting] === value ? 'same' : 'keptOwn' };
    return { ...line, outcome: typeof value === 'string' && setters[setting](value) ? 'added' : 'damaged' };
  });
}
