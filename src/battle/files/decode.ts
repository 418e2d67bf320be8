import { encodingOf, textOf } from '../encoding.ts';
import { faultOf, type Fault } from '../faults.ts';
import { containerOf } from '../file-kind.ts';
import { garbledNameIn } from './garbled-names.ts';

/** The text of one of a battle's files, or why it has none. */
export function decode(bytes: Uint8Array): string | Fault {
  const container = containerOf(bytes);
  if (container === 'zip' || container === 'xls') return faultOf('workbook');
  const encoding = encodingOf(bytes);
  const text = textOf(bytes, encoding);
  if (text.includes('\0')) return faultOf('binary');
  return (encoding === 'windows-1252' && garbledNameIn(bytes, text)) || text.replace(/\r\n?/g, '\n');
}
