import { isRecord, type Fault, type Part, type Spot, type PathName } from '../battle/index.ts';
import type { KeyOf } from './catalogue.ts';
import { battle as english } from './en/battle.ts';
import { trueMinus, wordingIn } from './names.ts';
import type { Text } from './text.ts';

type Word = KeyOf<typeof english.word>;
type Setting = KeyOf<typeof english.setting>;

/** The fields whose values are words of the format, not names that the author chose. */
export const CHOICES = new Set<unknown>(
  'type side kind otherKind holder firstInitiative edge westernRows basis terrain hexsides roads standings arms movement'.split(
    ' ',
  ),
);

/** A field, a column or a choice of the battle's files. */
export function describeWord({ t }: Text, word: string): string {
  return Object.hasOwn(english.word, word) ? t(`battle.word.${word as Word}`) : word;
}

function isSetting(path: string): path is Setting {
  const entry = path
    .split('.')
    .reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), english.setting);
  return typeof entry === 'string';
}

/** A row of `charts.csv`, such as `shock.rear`. */
export function describeSetting({ t }: Text, setting: string): string {
  return isSetting(setting) ? t(`battle.setting.${setting}`) : setting;
}

export function describePart({ t }: Text, part: Part): string {
  return t(`battle.part.${part}`);
}

/** French has two words each for `range` and `guns`. */
function wordFor(field: string, within: unknown): string {
  if (within === 'commanders' && field === 'range') return 'commandRange';
  return within === 'charts' && field === 'guns' ? 'artillery' : field;
}

export function describeSteps(text: Text, where: readonly PathName[], within: unknown = where[0]): string {
  const setting = where
    .map((step) => (typeof step === 'string' ? step : '?'))
    .join('.')
    .replace(/^charts\./, '');
  if (isSetting(setting)) return describeSetting(text, setting);
  const words = where.map((step) => {
    if (typeof step !== 'string') return wordingIn(text, step.name);
    return describeWord(text, wordFor(step, within));
  });
  return words.join(' › ');
}

export function describeNumber({ language }: Text, value: number): string {
  return trueMinus(String(value)).replace('.', language === 'fr' ? ',' : '.');
}

/** What is wrong, and what may have been meant. */
export function describeCause(text: Text, { code, values, suggestion, also }: Fault): string {
  const worded = Object.entries(values).map(([key, value]): [string, string | number] => {
    if (typeof value === 'number') return [key, key === 'count' ? value : describeNumber(text, value)];
    return [key, CHOICES.has(key) ? describeWord(text, value) : value];
  });
  const cause = text.t(`battle.fault.${code}`, Object.fromEntries(worded));
  if (also) return `${cause} ${text.t('battle.also', { place: describePlace(text, also) })}`;
  return suggestion === undefined ? cause : `${cause} ${text.t('battle.didYouMean', { suggestion })}`;
}

function describePlace(text: Text, { file, row, column, where }: Spot): string {
  const { t } = text;
  const isJson = typeof column === 'number';
  const cell = [
    file,
    row && t(isJson ? 'battle.place.line' : 'battle.place.row', { row }),
    column && t(isJson ? 'battle.place.character' : 'battle.place.column', { column }),
  ].filter(Boolean);
  // A table's cell needs no other name.
  const steps = row && !isJson ? '' : describeSteps(text, where);
  return cell.length > 0 && steps ? `${cell.join(', ')} (${steps})` : cell.join(', ') || steps;
}

export function describeFault(text: Text, fault: Fault): string {
  const [place, cause] = [describePlace(text, fault), describeCause(text, fault)];
  return place ? text.t('battle.at', { place, cause }) : cause;
}
