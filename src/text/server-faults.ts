import type { Refusal } from '../rules/index.ts';
import type { en } from './en/index.ts';
import { describeRefusal } from './faults.ts';
import type { Text } from './text.ts';

/** Words a server's refusal. */
export function describeServerFault(
  text: Text,
  { fault, detail, refusal }: { fault: keyof typeof en.app.online.fault; detail: string; refusal?: Refusal },
): string {
  return refusal ? describeRefusal(text, refusal) : text.t(`app.online.fault.${fault}`, { detail });
}
