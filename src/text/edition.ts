import { RULE_NAMES, type Difference } from '../battle/index.ts';
import { describeDifference } from './differences.ts';
import type { Text } from './text.ts';

/** Words a difference of edition. If every option is of the first edition, they are not listed. */
export function describeEdition(text: Text, difference: Difference): string {
  return difference.options?.length === RULE_NAMES.length
    ? text.t('app.editor.edition.isFirst')
    : `${describeDifference(text, difference)}.`;
}
