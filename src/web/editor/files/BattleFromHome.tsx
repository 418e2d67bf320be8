import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../../battle/index.ts';
import { currentAddress, editorAddressOf } from '../../kit/address.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { goTo } from '../../kit/tab-history.ts';
import type { BattleStore } from '../../storage/battles/battle-store.ts';
import { writeScan } from '../../storage/battles/scans.ts';
import { ImportReport } from '../common/ImportReport.tsx';
import { asOwnBattle } from '../common/own-battle.ts';
import { importBattle, reportLinesOf, type Imported } from './exchange.ts';
import { tellOnOpening } from './ImportDrop.tsx';

interface Props {
  readonly file: File;
  readonly standard: Battle;
  readonly battleStore: BattleStore;
  readonly isAtHome: boolean;
  readonly onDone: () => void;
}

/**
 * Opens in the editor, as a new battle, a file that was given to Import on Home. Its faults and warnings come in a
 * dialog.
 */
export function BattleFromHome({ file, standard, battleStore, isAtHome, onDone }: Props): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const [imported, setImported] = useState<Imported | 'unreadable' | null>(null);
  const bringIn = async (): Promise<Imported> => {
    const read = await importBattle([file], standard.data);
    if (!read.data) return read;
    const own = asOwnBattle(text, standard.data, read.data);
    const { id } = (await battleStore.add(own, standard.data.id)).data;
    const { scan } = read;
    const isScanKept =
      scan !== null &&
      (await writeScan(id, scan.alignment, scan.picture).then(
        () => true,
        () => false,
      ));
    // A player who has gone elsewhere meanwhile stays there.
    if (currentAddress().screen !== 'home') return read;
    if (read.hasMap) tellOnOpening(isScanKept ? 'came' : 'none');
    goTo(editorAddressOf(id));
    return read;
  };
  useEffect(() => void bringIn().then(setImported, () => setImported('unreadable')), []);

  const isAdded = imported !== 'unreadable' && Boolean(imported?.data);
  const lines =
    imported === 'unreadable'
      ? [t('app.home.unreadableFile')]
      : imported
        ? reportLinesOf(text, imported)
        : [];
  // A change of screen closes any dialog, so this one waits for the editor.
  if (lines.length === 0 || (isAdded && isAtHome)) return null;
  const heading = isAdded ? t('app.transfer.battleAdded') : t('app.editor.files.refused');
  return (
    <Dialog name="import-remarks" title={file.name} onClose={onDone}>
      <ImportReport outcome={{ heading, lines }} />
    </Dialog>
  );
}
