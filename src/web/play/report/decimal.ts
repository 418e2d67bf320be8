import type { Text } from '../../../text/index.ts';

/** To one place, with the language's own separator. */
export function decimal({ language }: Text, value: number): string {
  return value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
