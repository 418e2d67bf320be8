import {
  isRecord,
  type Difference,
  type Fault,
  type Part,
  type Spot,
  type Step,
  type Wording,
} from '../battle/index.ts';
import type { KeyOf } from './catalogue.ts';
import { battle as english } from './en/battle.ts';
import { trueMinus, wordingIn } from './names.ts';
import type { Text } from './text.ts';

type Word = KeyOf<typeof english.word>;
type Setting = KeyOf<typeof english.setting>;

/** The fields whose values are words of the format, not names that the author chose. */
const CHOICES = new Set<unknown>(
  'type side kind otherKind holder firstInitiative edge westernRows basis terrain hexsides roads standings arms movement'.split(
    ' ',
  ),
);

const MOST_HEXES_NAMED = 40;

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

function describeSteps(text: Text, where: readonly Step[], within: unknown = where[0]): string {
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

function describeNumber({ language }: Text, value: number): string {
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

function describeValue(text: Text, field: unknown, value: unknown): string {
  const { t } = text;
  if (value === null) return t('battle.value.barred');
  if (typeof value === 'boolean') return t(value ? 'battle.value.yes' : 'battle.value.no');
  if (typeof value === 'number') return describeNumber(text, value);
  if (typeof value === 'string') return CHOICES.has(field) ? describeWord(text, value) : value;
  if (Array.isArray(value)) {
    const items = value.map((item) =>
      (typeof item === 'object' ? inBrackets : describeValue)(text, field, item),
    );
    return items.join(', ') || t('battle.value.none');
  }
  if (field === 'name') return wordingIn(text, value as Wording);
  const fields = Object.entries(value as object).filter(
    ([key, item]) => item !== undefined && key !== 'history',
  );
  return fields
    .map(
      ([key, item]) =>
        `${describeWord(text, key)} ${(isRecord(item) ? inBrackets : describeValue)(text, key, item)}`,
    )
    .join(', ');
}

function inBrackets(text: Text, field: unknown, value: unknown): string {
  return `(${describeValue(text, field, value)})`;
}

function describeHexes({ t }: Text, hexes: readonly string[]): string {
  const named = hexes.slice(0, MOST_HEXES_NAMED).join(', ');
  const count = hexes.length - MOST_HEXES_NAMED;
  return count > 0 ? t('battle.difference.andMore', { named, count }) : named;
}

/** One line, to stand under the heading of its part. */
export function describeDifference(text: Text, difference: Difference): string {
  const { t } = text;
  const { part, change, where, from, to, hexes, options = [] } = difference;
  if (change === 'edition') {
    const titles = options.map((name) => t(`app.editor.rules.option.${name}.title`));
    return t('battle.difference.firstEdition', { options: titles.join(t('battle.difference.between')) });
  }
  const place = describeSteps(text, where, part);
  const subject = hexes ? `${place} ${describeHexes(text, hexes)}` : place;
  const field = where[0] === 'standings' ? where[0] : where.at(-1);
  const [before, after] = [from, to].map((value) =>
    value === undefined ? '' : describeValue(text, field, value),
  );
  const values = { subject: subject.charAt(0).toUpperCase() + subject.slice(1), from: before, to: after };
  if (change === 'added' && after) return t('battle.difference.addedAs', values);
  if (change === 'removed' && before && !isRecord(from)) return t('battle.difference.removedWas', values);
  return t(`battle.difference.${change}`, values);
}
