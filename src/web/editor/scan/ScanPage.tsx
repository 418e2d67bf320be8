import type { JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../board/geometry.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { promptChanged } from '../../kit/double-click.ts';
import { FileButton } from '../../kit/FileButton.tsx';
import { useText } from '../../kit/language.tsx';
import { checkAlignment, nextAnchor } from '../../storage/battles/alignment.ts';
import { MAX_SCAN, readPicture, SCAN_TYPES } from '../../storage/battles/picture.ts';
import { UNALIGNED, type Anchor } from '../../storage/battles/scans.ts';
import type { Editing } from '../common/editing.ts';
import { noSuchHex, readHex } from '../common/readers.ts';
import { TextField, PendingContext } from '../common/TextField.tsx';
import { useRemembered } from '../common/use-open-page.ts';
import { DraftBoard, usualMapStyle } from '../map/DraftBoard.tsx';
import { GridForm } from './GridForm.tsx';
import './scan.css';
import { ScanViewer } from './ScanViewer.tsx';

const IDLE = { onPick: () => {}, onFace: () => {}, onHover: () => {} };

export function ScanPage({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { grid } = editing.drawable;
  const { picture, alignment, change, remove } = editing.scanning;
  const { pending } = useContext(PendingContext);
  const { anchors } = alignment;
  const [typed, setTyped] = useRemembered('anchor');
  const [trouble, setTrouble] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const wanted = typed ?? nextAnchor(grid, anchors);
  const setAnchors = (next: Anchor[]): void => change({ ...alignment, anchors: next });

  const onFile = async (file: File): Promise<void> => {
    const read = await readPicture(file);
    if (typeof read === 'string')
      return setTrouble(t(`app.editor.scan.refused.${read}`, { file: file.name, ...MAX_SCAN }));
    setTrouble(null);
    change(UNALIGNED, read);
  };
  const onMark = (point: Point): void => {
    const hex = readHex(grid, wanted);
    if (hex === null)
      return setTrouble(wanted.trim() ? noSuchHex(text, grid, wanted) : t('app.editor.scan.whichHex'));
    setTrouble(null);
    setTyped(null);
    promptChanged();
    setAnchors([...anchors.filter((anchor) => anchor.hex !== hex), { hex, ...point }]);
  };
  const renumber = (anchor: Anchor, number: string): string | null => {
    const hex = readHex(grid, number);
    if (hex === null) return noSuchHex(text, grid, number);
    if (anchors.some((other) => other !== anchor && other.hex === hex))
      return t('app.editor.scan.marked', { hex });
    setAnchors(anchors.map((each) => (each === anchor ? { ...anchor, hex } : each)));
    return null;
  };
  const removeMark = (anchor: Anchor): void => {
    const line = t('app.editor.news.removed', { name: t('app.editor.scan.markOf', { hex: anchor.hex }) });
    remove(line, { ...alignment, anchors: anchors.filter((other) => other !== anchor) });
    pending.drop(['scan', anchor.hex]);
  };
  const removePicture = (): void => {
    remove(t('app.editor.news.removed', { name: t('app.editor.scan.withMarks') }), UNALIGNED, null);
    pending.drop(['scan']);
    setRemoving(false);
  };
  const ask = (): void => {
    promptChanged();
    setRemoving(true);
  };
  const verdict = useMemo(() => checkAlignment(editing.data.map, anchors), [grid, anchors]);

  return (
    <div class="editor-workspace">
      <div class="editor-map">
        {picture ? (
          <ScanViewer picture={picture} grid={grid} anchors={anchors} onMark={onMark} />
        ) : (
          <DraftBoard editing={editing} mapStyle={usualMapStyle(editing)} scene={{}} gestures={IDLE} />
        )}
      </div>
      <div class="editor-panel">
        <GridForm editing={editing} />
        <section>
          <h2>{t('app.editor.scan.title')}</h2>
          {!picture && <p class="quiet hint">{t('app.editor.scan.intro')}</p>}
          {trouble && (
            <p class="alert" role="alert">
              {trouble}
            </p>
          )}
          {picture ? (
            <>
              <label class="entry">
                <strong>{t('app.editor.scan.clickOn')}</strong>
                <input
                  name="anchor"
                  inputMode="numeric"
                  autocomplete="off"
                  value={wanted}
                  onInput={(event) => setTyped(event.currentTarget.value)}
                />
              </label>
              <p
                class={['tooFew', 'unchecked', 'laid'].includes(verdict) ? 'quiet hint' : 'alert'}
                role="status"
                data-verdict={verdict}
              >
                {t(`app.editor.scan.verdict.${verdict}`)}
              </p>
              <ul class="anchors">
                {anchors.map((anchor, i) => (
                  <li key={i}>
                    <TextField
                      numeric
                      field={['scan', anchor.hex]}
                      label={t('app.editor.scan.anchor', { rank: i + 1 })}
                      value={anchor.hex}
                      onCommit={(number) => renumber(anchor, number)}
                    />
                    <button
                      aria-label={t('app.editor.remove', { name: anchor.hex })}
                      onClick={() => removeMark(anchor)}
                    >
                      ×
                    </button>
                  </li>
                ))}
              </ul>
              <label class="tick">
                <input
                  type="checkbox"
                  checked={alignment.inPlay}
                  onChange={() => change({ ...alignment, inPlay: !alignment.inPlay })}
                />
                {t('app.editor.scan.inPlay')}
              </label>
              <button data-control="remove-scan" onClick={ask}>
                {t('app.editor.scan.remove')}
              </button>
            </>
          ) : (
            <FileButton
              name="scan"
              takes="file"
              accept={SCAN_TYPES.join()}
              label={t('app.editor.scan.choose')}
              onFiles={([file]) => void onFile(file)}
            />
          )}
          <p class="quiet hint">{t('app.editor.scan.private')}</p>
        </section>
      </div>
      {removing && (
        <Dialog name="confirm" title={t('app.editor.scan.remove')} onClose={() => setRemoving(false)}>
          <p>{t('app.editor.scan.willGo')}</p>
          <button class="danger" onClick={removePicture}>
            {t('app.editor.scan.removeIt')}
          </button>
        </Dialog>
      )}
    </div>
  );
}
