import {
  isRecord,
  SIDE_NAMES,
  type Fault,
  type FaultStep,
  type Part,
  type PathName,
  type SideName,
  type FaultLocation,
  type Wording,
} from '../battle/index.ts';
import type { KeyOf } from './catalogue.ts';
import type { battle as english } from './en/battle.ts';
import { trueMinus, wordingIn } from './names.ts';
import type { Text, TextValues } from './text.ts';

type Word = KeyOf<typeof english.word>;
type Setting = KeyOf<typeof english.setting>;

/** The fields whose values are words of the format, not names that the author chose. */
export const CHOICES = new Set<unknown>(
  'type side kind otherKind holder firstInitiative edge westernRows basis terrain hexsides roads standings arms movement'.split(
    ' ',
  ),
);

function armyCalled({ armies }: Text, word: string): Text['armies'][number] | undefined {
  return armies[SIDE_NAMES.indexOf(word as SideName)];
}

/** A field, a column or a choice of the battle's files. A side goes by its army's name. */
export function describeWord(text: Text, word: string): string {
  const { t } = text;
  const army = armyCalled(text, word);
  if (army) return army.name;
  return Object.hasOwn(text.catalogue.battle.word, word) ? t(`battle.word.${word as Word}`) : word;
}

function isSetting({ catalogue }: Text, path: string): path is Setting {
  const entry = path
    .split('.')
    .reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), catalogue.battle.setting);
  return typeof entry === 'string';
}

/** A row of `charts.csv`, such as `shock.rear`. */
export function describeSetting(text: Text, setting: string): string {
  return isSetting(text, setting) ? text.t(`battle.setting.${setting}`) : setting;
}

export function describePart({ t }: Text, part: Part): string {
  return t(`battle.part.${part}`);
}

/** French has two words each for `range` and `guns`. */
function wordFor(field: string, within: unknown): string {
  if (within === 'commanders' && field === 'range') return 'commandRange';
  return within === 'charts' && field === 'guns' ? 'artillery' : field;
}

function settingAt(text: Text, where: readonly FaultStep[]): string | null {
  const setting = where
    .map((step) => (typeof step === 'string' ? step : '?'))
    .join('.')
    .replace(/^charts\./, '');
  return isSetting(text, setting) ? setting : null;
}

function describeStep(text: Text, step: PathName, within: unknown): string {
  return typeof step === 'string' ? describeWord(text, wordFor(step, within)) : wordingIn(text, step.name);
}

/** As "good order › strength". */
export function describeSteps(text: Text, where: readonly PathName[], within: unknown = where[0]): string {
  const setting = settingAt(text, where);
  return setting
    ? describeSetting(text, setting)
    : where.map((step) => describeStep(text, step, within)).join(' › ');
}

export function describeNumber({ language }: Text, value: number): string {
  return trueMinus(String(value)).replace('.', language === 'fr' ? ',' : '.');
}

/** A side is its army, in each form that a sentence may need. */
function valueFor(text: Text, key: string, value: Wording | number): TextValues[string] {
  if (typeof value === 'number') return key === 'count' ? value : describeNumber(text, value);
  const word = wordingIn(text, value);
  return key === 'side'
    ? (armyCalled(text, word) ?? word)
    : CHOICES.has(key)
      ? describeWord(text, word)
      : word;
}

function valuesFor(text: Text, values: Readonly<Record<string, Wording | number>>): TextValues {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, valueFor(text, key, value)]));
}

function textFor(text: Text, { armies }: Fault): Text {
  return armies ? text.forArmies(armies) : text;
}

/** What is wrong, and what may have been meant. */
export function describeCause(given: Text, fault: Fault): string {
  const { code, values, labels, suggestion, also } = fault;
  const text = textFor(given, fault);
  const cause = text.t(`battle.fault.${code}`, valuesFor(text, { ...values, ...labels }));
  if (also) return `${cause} ${text.t('battle.also', { place: describePlace(text, also) })}`;
  return suggestion === undefined ? cause : `${cause} ${text.t('battle.didYouMean', { suggestion })}`;
}

function isItem(step: FaultStep): step is Exclude<FaultStep, PathName> {
  return typeof step !== 'string' && 'item' in step;
}

function isOf([first]: readonly FaultStep[], item: string): boolean {
  return first !== undefined && isItem(first) && first.item === item;
}

/** As "scenario QB2, arrival of Pack on turn 5". */
function describeWhere(text: Text, where: readonly FaultStep[]): string {
  const setting = settingAt(text, where);
  if (setting) return describeSetting(text, setting);
  const within = isOf(where, 'commander') ? 'commanders' : where[0];
  const words = where.map((step) => {
    if (isItem(step)) return text.t(`battle.item.${step.item}`, valuesFor(text, step.values));
    // "French" alone would be taken for the army.
    return step === 'en' || step === 'fr' ? text.t(`battle.item.${step}`) : describeStep(text, step, within);
  });
  return words.join(', ');
}

function describePlace(text: Text, { file, sheet, row, column, letters, where }: FaultLocation): string {
  const { t } = text;
  const isJson = typeof column === 'number';
  const isLine = isJson && !sheet;
  const cell = [
    file,
    sheet && t('battle.sheet.name', { sheet }),
    row && t(isLine ? 'battle.place.line' : 'battle.place.row', { row }),
    isLine && t('battle.place.character', { column }),
    column &&
      !isJson &&
      t(letters ? 'battle.sheet.column' : 'battle.place.column', { column, letters: letters ?? '' }),
  ].filter(Boolean);
  // A table's cell needs no other name, but for a row that only ids tie to a scenario.
  const steps = describeWhere(
    text,
    !row || isJson ? where : isOf(where, 'scenario') ? where.filter(isItem) : [],
  );
  return cell.length > 0 && steps ? `${cell.join(', ')} (${steps})` : cell.join(', ') || steps;
}

/** These fields are left out of a fault's location when its cause already quotes their value. */
const QUOTED_FIELDS = new Set<unknown>(['hex', 'hexes', 'hexsides', 'counters', 'marker', 'column', 'id']);

export function describeFault(given: Text, fault: Fault): string {
  const text = textFor(given, fault);
  const { where, values, file } = fault;
  const isQuoted =
    where.some(isItem) &&
    QUOTED_FIELDS.has(where.at(-1)) &&
    ['value', 'hex', 'from', 'id', 'column'].some((key) => key in values);
  const place = describePlace(text, { ...fault, where: isQuoted ? where.slice(0, -1) : where });
  const cause = describeCause(text, fault);
  if (!place) return cause;
  const isSentence = file === undefined && fault.row === undefined;
  return text.t('battle.at', { place: isSentence ? place[0].toUpperCase() + place.slice(1) : place, cause });
}
