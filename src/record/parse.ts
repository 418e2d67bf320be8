import { textOf } from '../battle/encoding.ts';
import { kindOf, ownFileOf } from '../battle/file-kind.ts';
import { isRecord } from '../battle/index.ts';
import { MAX_SAVE_BYTES, SaveError, type OtherFile } from './faults.ts';
import { checksumOf, SAVE_FORMAT } from './format.ts';
import { jsonFaultIn } from './json-fault.ts';

/** What a file is, if it is plainly something other than a save. */
function otherFileOf(file: Uint8Array | string): OtherFile | undefined {
  const kind = typeof file === 'string' ? ownFileOf(file) : kindOf(file);
  if (kind === 'save' || kind === 'xls' || kind === undefined) return undefined;
  return kind === 'battle' || kind === 'everything' ? kind : 'archive';
}

/** Whether a text that is not JSON was once a save. */
function wasSave(text: string): boolean {
  const head = text.slice(0, 200).replace(/\s/g, '');
  return (
    text.includes(SAVE_FORMAT) ||
    `{"format":"${SAVE_FORMAT}"`.startsWith(head) ||
    // With its keys sorted, a save opens with its battle.
    /^{"battle":{"(briefings|charts)":/.test(head)
  );
}

/** An accent apart from its letter, written as it is or escaped. */
const LOOSE_ACCENT = /[\u0300-\u036f]|\\u03[0-6]/;

/** Some tools split each accent from its letter. They are joined again only if the battle no longer matches its checksum. */
function withAccentsJoined(save: unknown, text: string): unknown {
  if (!LOOSE_ACCENT.test(text) || !isRecord(save) || save.battleChecksum === checksumOf(save.battle))
    return save;
  return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? value.normalize() : value));
}

/** The JSON value in a save file. Throws a `SaveError`. */
export function parseSave(file: Uint8Array | string): unknown {
  const found = otherFileOf(file);
  if (found) throw new SaveError('foreign', '', { found });
  if (file.length > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  // `trim` takes a byte order mark too; old editors end a file with Ctrl-Z.
  let text = (typeof file === 'string' ? file : textOf(file)).trim();
  if (text.endsWith('\u001a')) text = text.slice(0, -1);
  if (text === '') throw new SaveError('empty');
  if (text[0] !== '{' && text[0] !== '[') throw new SaveError('foreign');
  const fault = jsonFaultIn(text);
  if (fault === null) return withAccentsJoined(JSON.parse(text), text);
  if (fault !== 'tooDeep' && !wasSave(text)) throw new SaveError('foreign');
  throw typeof fault === 'string' ? new SaveError(fault) : new SaveError('damaged', '', { slip: fault });
}
