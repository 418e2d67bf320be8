import type { Refusal } from '../rules/index.ts';
import type { en } from './en/index.ts';
import type { Text } from './text.ts';

export function describeRefusal({ t }: Text, { reason, rule }: Refusal): string {
  const sentence = t(`refusals.reason.${reason}`);
  return rule === null
    ? sentence
    : `${t('refusals.withRule', { reason: sentence.replace(/\.$/, ''), rule })}.`;
}

/** Words a `SaveError`. */
export function describeSaveError(
  { t }: Text,
  { fault, where }: { fault: keyof typeof en.saves; where: string },
): string {
  return t(`saves.${fault}`, { where });
}
