import { useRef, useState } from 'preact/hooks';
import { baseNameOf } from '../../../battle/files/format.ts';
import type { BattleData } from '../../../battle/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import type { ImportOutcome } from '../common/ImportReport.tsx';
import { importBattle, reportLinesOf, type Imported } from './exchange.ts';

/** What became of the battle's scan. */
export type ScanNews = 'came' | 'none' | 'stays' | 'notReplaced';

export interface Importing {
  readonly take: (files: File[] | Promise<File[]>) => void;
  readonly outcome: ImportOutcome | null;
  readonly isReading: boolean;
  readonly dismiss: () => void;
}

type Last = { imported: Imported; scan: ScanNews | null } | 'reading' | 'unreadable' | 'closedFolder' | null;

/** `onRead` is called even with faults, if they can be mended in the editor. */
export function useImport(
  base: BattleData,
  onRead: (data: BattleData, imported: Imported) => ScanNews | null,
): Importing {
  const text = useText();
  const { t } = text;
  const [last, setLast] = useState<Last>(null);
  const isBusy = useRef(false);
  const read = async (files: File[] | Promise<File[]>): Promise<Last> => {
    // Chromium opens no dropped folder for a page that is itself a file.
    const chosen = await Promise.resolve(files).catch(() => null);
    if (!chosen) return 'closedFolder';
    const imported = await importBattle(chosen, base);
    return { imported, scan: imported.data && onRead(imported.data, imported) };
  };
  const take: Importing['take'] = (files) => {
    // A second import would be laid over the battle as it was before the first.
    if (isBusy.current) return;
    isBusy.current = true;
    setLast('reading');
    void read(files)
      .then(setLast, () => setLast('unreadable'))
      .finally(() => (isBusy.current = false));
  };
  const outcomeOf = (own: Exclude<Last, 'reading' | null>): ImportOutcome => {
    const refused = t('app.editor.files.refused');
    if (own === 'unreadable') return { heading: refused, lines: [t('app.home.unreadableFile')] };
    if (own === 'closedFolder') return { heading: refused, lines: [t('app.editor.exchange.closedFolder')] };
    const { imported, scan } = own;
    const read = t('app.editor.files.read', { files: imported.read.map(baseNameOf).join(', ') });
    const heading = scan ? `${read} ${t(`app.editor.exchange.scan.${scan}`)}` : read;
    return { heading: imported.data ? heading : refused, lines: reportLinesOf(text, imported) };
  };
  const isReading = last === 'reading';
  return {
    take,
    isReading,
    outcome: last && !isReading ? outcomeOf(last) : null,
    dismiss: () => setLast(null),
  };
}

/** Imports into the open battle. An existing scan is never replaced, since undo would not bring it back. */
export function useImportInto({ data, replace, scanning }: Editing): Importing {
  return useImport(data, (read, { scan, hasMap }) => {
    replace({ ...read, id: data.id });
    const { picture } = scanning;
    if (!scan) return hasMap ? (picture ? 'stays' : 'none') : null;
    if (picture && indexedDB.cmp(picture.bytes, scan.picture.bytes) !== 0) return 'notReplaced';
    scanning.change(scan.alignment, scan.picture);
    return 'came';
  });
}
