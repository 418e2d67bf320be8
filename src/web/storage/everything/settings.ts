import * as z from 'zod';
import { asOneLine, MAX_NAME_LENGTH } from '../../../table/index.ts';
import { LANGUAGES, type Language, type Text } from '../../../text/index.ts';
import { chosenLanguage } from '../../kit/language.tsx';
import { lastName, rememberName } from '../seats/held-seats.ts';
import type { ItemReport, Stores } from './report.ts';

const SETTINGS = ['language', 'name', 'battle'] as const;
type Settings = Record<(typeof SETTINGS)[number], string>;

/** A setting that has not been chosen is ''. */
export async function settingsOf({ battleStore }: Stores): Promise<Settings> {
  // The chosen battle may have been deleted since.
  const chosen = (await battleStore.list()).battles.find(({ id }) => id === battleStore.chosen);
  return { language: chosenLanguage() ?? '', name: lastName(), battle: chosen?.id ?? '' };
}

function nameOf({ t }: Text, setting: keyof Settings): string {
  return t(`app.transfer.setting.${setting}`);
}

export function describeSettings(text: Text, settings: Settings): ItemReport[] {
  return SETTINGS.filter((setting) => settings[setting] !== '').map((setting) => ({
    kind: 'setting',
    name: nameOf(text, setting),
    outcome: 'exported',
  }));
}

/** Imports only the settings not yet chosen here. `idsHere` maps the file's battles to their ids in this browser. */
export async function importSettings(
  stores: Stores,
  text: Text,
  item: unknown,
  idsHere: ReadonlyMap<string, string>,
  chooseLanguage: (language: Language) => void,
): Promise<ItemReport[]> {
  const given = z.record(z.string(), z.unknown()).safeParse(item).data ?? {};
  const own = await settingsOf(stores);
  /** Each returns false for an invalid value. */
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
      const id = idsHere.get(value);
      if (id) stores.battleStore.chosen = id;
      return id !== undefined;
    },
  };
  return SETTINGS.filter((setting) => given[setting]).map((setting): ItemReport => {
    const line = { kind: 'setting', name: nameOf(text, setting) } as const;
    const value = given[setting];
    const isSame = own[setting] === (setting === 'battle' ? idsHere.get(value as string) : value);
    if (own[setting] !== '') return { ...line, outcome: isSame ? 'same' : 'keptOwn' };
    return { ...line, outcome: typeof value === 'string' && setters[setting](value) ? 'added' : 'damaged' };
  });
}
