import type { JSX } from 'preact';
import { gameAddressOf, editorAddressOf } from '../kit/address.ts';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { Menu } from '../kit/Menu.tsx';
import type { Draft } from '../storage/battles/draft.ts';
import type { DraftControls } from './common/use-draft.ts';
import { exportBattle } from './files/exchange.ts';

const ARROWS = {
  undo: 'M-3-7L-8-2L-3 3M-8-2H3a4.5 4.5 0 0 1 0 9H0',
  redo: 'M3-7L8-2L3 3M8-2H-3a4.5 4.5 0 0 0 0 9H0',
};
const KEYS = { undo: 'Control+Z', redo: 'Control+Y' };

interface Props {
  readonly draft: Draft;
  readonly controls: DraftControls;
}

export function EditorHeader({ draft, controls: { step } }: Props): JSX.Element {
  const { t } = useText();
  const can = { undo: draft.history.canUndo, redo: draft.history.canRedo };
  return (
    <header class="banner">
      <h1>{draft.data.name}</h1>
      <small class="saving">{t(`app.editor.storage.status.${draft.status}`)}</small>
      {(['undo', 'redo'] as const).map((way) => (
        <button
          class="step"
          data-control={way}
          aria-keyshortcuts={KEYS[way]}
          disabled={!can[way]}
          onClick={() => step(way)}
        >
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            <path d={ARROWS[way]} />
          </svg>
          <span>{t(`app.editor.step.${way}`)}</span>
        </button>
      ))}
      <Menu>
        <a class="button" href={editorAddressOf(null)}>
          {t('app.editor.myBattles.title')}
        </a>
        <LanguageSwitch />
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
      </Menu>
    </header>
  );
}

/** Says that a save failed, or that the battle was copied because another tab changed it. */
export function StorageNotices({
  draft,
  controls: { save },
  scanFailed,
}: Props & { scanFailed: boolean }): JSX.Element {
  const { t } = useText();
  const acknowledge = (): void => {
    draft.forked = false;
    draft.onChange?.();
  };
  return (
    <>
      {draft.status === 'failed' && (
        <p class="alert notice" role="alert">
          <span>{t('app.editor.storage.failed')}</span>
          <button onClick={save}>{t('app.editor.storage.retry')}</button>
          <button onClick={() => exportBattle(draft.data)}>{t('app.export')}</button>
        </p>
      )}
      {scanFailed && (
        <p class="alert notice" role="alert">
          {t('app.editor.storage.scanFailed')}
        </p>
      )}
      {draft.forked && (
        <p class="alert notice" role="alert">
          <span>{t('app.editor.storage.forked')}</span>
          <button onClick={acknowledge}>{t('app.close')}</button>
        </p>
      )}
    </>
  );
}
