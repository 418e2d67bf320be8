import type { Refusal } from '../rules/index.ts';
import type { en } from './en/index.ts';
import type { Text } from './text.ts';

export function describeRefusal({ t }: Text, { reason, rule }: Refusal): string {
  const sentence = t(`refusals.reason.${reason}`);
  return rule === null
    ? sentence
    : `${t('refusals.withRule', { reason: sentence.replace(/\.$/, ''), rule })}.`;
}

type SaveTexts = typeof en.saves;

interface Slip {
  readonly cause: keyof SaveTexts['slip'];
  readonly line: number;
  readonly column: number;
}

interface SaveRefusal {
  readonly fault: Exclude<keyof SaveTexts, 'found' | 'slip'>;
  readonly where: string;
  readonly details?: { readonly found?: keyof SaveTexts['found']; readonly slip?: Slip };
}

/** Adds to a sentence where the file stops being JSON, if that is known. */
export function withSlip({ t }: Text, sentence: string, slip: Slip | undefined): string {
  if (!slip) return sentence;
  return `${sentence} ${t(`saves.slip.${slip.cause}`, { line: slip.line, column: slip.column })}`;
}

/** Words a `SaveError`. */
export function describeSaveError(text: Text, { fault, where, details = {} }: SaveRefusal): string {
  if (details.found) return text.t(`saves.found.${details.found}`);
  return withSlip(text, text.t(`saves.${fault}`, { where }), details.slip);
}
