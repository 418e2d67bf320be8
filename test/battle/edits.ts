import { valueAt } from '../../src/battle/faults.ts';
import { readBattleFiles, writeBattleFiles, type BattleFile } from '../../src/battle/files/index.ts';
import type { BattleData, Fault } from '../../src/battle/index.ts';
import { createText, describeFault, describeSetting, type Language } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';

export type Edit = (data: BattleData, qb1: BattleData['scenarios'][number]) => unknown;

export const TEXTS = { en: createText('en'), fr: createText('fr') };

export function edited(...edits: Edit[]): BattleData {
  const data = structuredClone(STANDARD.data);
  for (const edit of edits) edit(data, data.scenarios[0]);
  return data;
}

export function worded(faults: readonly Fault[], language: Language = 'en'): string[] {
  return faults.map((fault) => describeFault(TEXTS[language], fault).replaceAll('\u00a0', ' '));
}

export function exported(data = STANDARD.data, language: Language = 'en'): BattleFile[] {
  return writeBattleFiles(data, {
    language,
    explain: (setting) => describeSetting(TEXTS[language], setting),
  });
}

const CLEAN = exported();

export function textOf(name: string, files = CLEAN): string {
  return new TextDecoder().decode(files.find((file) => file.name === name)!.bytes);
}

/** Rewrites a file's text, or with null removes the file. */
export type Change = ((text: string) => string | Uint8Array) | null;

/** The standard battle's folder, read back with some of its files changed or added. */
export function readWith(changes: Record<string, Change>) {
  const changed = Object.entries(changes).flatMap(([name, change]) => {
    const content = change?.(CLEAN.some((file) => file.name === name) ? textOf(name) : '');
    return content === undefined ? [] : [{ name, bytes: Buffer.from(content) }];
  });
  return readBattleFiles([...CLEAN.filter(({ name }) => !(name in changes)), ...changed]);
}

type Path = (string | number)[];

/** The path of every single value. */
export function leavesOf(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) =>
    leavesOf(item, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function setAt(root: object, path: Path, value: unknown): void {
  Reflect.set(valueAt(root, path.slice(0, -1)) as object, path.at(-1)!, value);
}
