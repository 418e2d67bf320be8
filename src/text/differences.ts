import { isRecord, type Difference, type Wording } from '../battle/index.ts';
import { CHOICES, describeNumber, describeSteps, describeWord } from './battle.ts';
import { signed, wordingIn } from './names.ts';
import type { Text } from './text.ts';

const MOST_HEXES_NAMED = 40;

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

/** A row of the ratios or of the ranges, as `Shock at 3:1: +3 → +2`. */
function describeRow({ t }: Text, { change, where, row = '', from, to }: Difference): string {
  const subject =
    where.at(-1) === 'ratios'
      ? t('battle.difference.ratio', { ratio: row.replace(':', t('battle.difference.against')) })
      : t('battle.difference.range', { count: Number(row) });
  const [before, after] = [from, to].map((modifier) => (modifier ? signed(Number(modifier)) : '0'));
  const key = change === 'added' ? 'addedAs' : change === 'removed' ? 'removedWas' : 'changed';
  return t(`battle.difference.${key}`, { subject, from: before, to: after });
}

/** One line, to stand under the heading of its part. */
export function describeDifference(text: Text, difference: Difference): string {
  const { t } = text;
  const { part, change, where, from, to, hexes, options = [] } = difference;
  if (change === 'another') return t('battle.difference.another', { name: String(to) });
  if (difference.row !== undefined) return describeRow(text, difference);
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
