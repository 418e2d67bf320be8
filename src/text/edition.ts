import { RULE_NAMES, type Difference } from '../battle/index.ts';
import { describeDifference } from './differences.ts';
import type { Text } from './text.ts';

/** A difference of edition, which need not list the options if it is in them all. */
export function describeEdition(text: Text, difference: Difference): string {
  return difference.options?.length === RULE_NAMES.length
    ? text.t('app.editor.edition.isFirst')
    : `${describeDifference(text, difference)}.`;
}
