import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blankBattle, type BlankBattle } from '../../battle/blank.ts';
import type { Battle, BattleData } from '../../battle/index.ts';
import { gameAddressOf, editorAddressOf } from '../kit/address.ts';
import { describeTime } from '../kit/dates.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { goTo } from '../kit/tab-history.ts';
import { UndoNotice, type EditNews } from '../kit/UndoNotice.tsx';
import type { ListedBattle, BattleStore } from '../storage/battles/battle-store.ts';
import { readScan, writeScan } from '../storage/battles/scans.ts';
import { asOwnBattle } from './common/own-battle.ts';
import { exportBattle } from './files/exchange.ts';
import { Importer } from './files/Importer.tsx';
import type { FolderScan } from './files/scan-files.ts';
import { NewBattle } from './NewBattle.tsx';

/** Why a battle did not open. */
export type OpenFailure = 'missing' | 'unreadable';

interface Props {
  readonly standard: Battle;
  readonly battleStore: BattleStore;
  readonly arrivedWith: OpenFailure | null;
}

/** The edited battles of this browser, and the ways to make another. */
export function MyBattles({ standard, battleStore, arrivedWith }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [listing, setListing] = useState<{ battles: readonly ListedBattle[]; blocked: boolean } | null>(null);
  const [failure, setFailure] = useState(arrivedWith);
  const [isStarting, setStarting] = useState(false);
  const [toDelete, setToDelete] = useState<ListedBattle | null>(null);
  const [removed, setRemoved] = useState<{ news: EditNews; putBack: () => Promise<void> } | null>(null);
  const refresh = async (): Promise<void> => setListing(await battleStore.list());
  useEffect(() => void refresh(), []);

  const attempt = (work: Promise<unknown>): void => {
    promptChanged();
    setFailure(null);
    void work.catch(() => setFailure('unreadable')).finally(refresh);
  };
  const add = async (data: BattleData, opens: boolean, scan?: FolderScan | null): Promise<void> => {
    const draft = await battleStore.add(asOwnBattle(text, standard.data, data), standard.data.id);
    if (scan) await writeScan(draft.data.id, scan.alignment, scan.picture);
    if (opens) goTo(editorAddressOf(draft.data.id));
  };
  const start = (wanted: BlankBattle): void => {
    setStarting(false);
    attempt(add(blankBattle(standard.data, wanted), true));
  };
  const duplicate = async (data: BattleData): Promise<void> => {
    const { id } = (await battleStore.add(data, standard.data.id)).data;
    const { picture, alignment } = await readScan(data.id);
    if (picture) await writeScan(id, alignment, picture);
  };
  const remove = async ({ id, name }: ListedBattle): Promise<void> => {
    const line = t('app.editor.news.removed', { name: name ?? t('app.editor.myBattles.damaged') });
    setRemoved({ news: { line, back: 'putBack' }, putBack: await battleStore.remove(id) });
  };
  const ask = (listed: ListedBattle): void => {
    promptChanged();
    setToDelete(listed);
  };
  const withBattle = (id: string, act: (data: BattleData) => unknown): void =>
    attempt(battleStore.open(id).then((draft) => (draft ? act(draft.data) : setFailure('missing'))));

  return (
    <main class="home editor-battles">
      <nav class="heading">
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
        <LanguageSwitch />
      </nav>
      <header>
        <h1>{t('app.editor.title')}</h1>
        <p class="subtitle">{t('app.editor.myBattles.subtitle')}</p>
        <p>{t('app.editor.myBattles.intro')}</p>
      </header>
      <p class="learning">
        <button
          class="primary"
          data-control="copy-standard"
          onClick={() => attempt(add(standard.data, true))}
        >
          {t('app.editor.myBattles.copyStandard')}
        </button>
        <button data-control="start-empty" onClick={() => setStarting(true)}>
          {t('app.editor.blank.start')}
        </button>
      </p>
      <section>
        <h2>{t('app.editor.myBattles.title')}</h2>
        {failure && (
          <p class="alert" role="alert">
            {t(`app.editor.myBattles.notOpened.${failure}`)}
          </p>
        )}
        {(listing?.blocked || battleStore.unsaved.some(({ status }) => status === 'failed')) && (
          <p class="alert">{t('app.editor.storage.failed')}</p>
        )}
        <UndoNotice
          news={removed?.news ?? null}
          onBack={() => attempt(removed!.putBack().then(() => setRemoved(null)))}
          onClose={() => setRemoved(null)}
        />
        {listing?.battles.length === 0 && <p class="quiet">{t('app.editor.myBattles.none')}</p>}
        <ul class="games">
          {listing?.battles.map((listed) => (
            <li key={listed.id} data-battle={listed.id}>
              <p>
                <strong>{listed.name ?? t('app.editor.myBattles.damaged')}</strong>
                {listed.name !== null && <small>{describeTime(text, listed.savedAt, 'long')}</small>}
              </p>
              <a class="button primary" href={editorAddressOf(listed.id)}>
                {t('app.home.open')}
              </a>
              <button onClick={() => withBattle(listed.id, duplicate)}>{t('app.editor.duplicate')}</button>
              <button onClick={() => withBattle(listed.id, exportBattle)}>{t('app.export')}</button>
              <button onClick={() => ask(listed)}>{t('app.home.delete')}</button>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>{t('app.editor.files.import')}</h2>
        <p class="quiet">{t('app.editor.myBattles.importHint')}</p>
        {/* An import with faults or warnings stays on this page, to show them. */}
        <Importer
          base={standard.data}
          onRead={(data, hasReport, scan) => attempt(add(data, !hasReport, scan))}
        />
      </section>
      {isStarting && <NewBattle onStart={start} onClose={() => setStarting(false)} />}
      {toDelete && (
        <Dialog
          name="confirm"
          title={t('app.editor.myBattles.confirmDelete')}
          onClose={() => setToDelete(null)}
        >
          <p>
            <strong>{toDelete.name}</strong> {t('app.editor.myBattles.gamesStay')}
          </p>
          <button
            class="danger"
            onClick={() => {
              attempt(remove(toDelete));
              setToDelete(null);
            }}
          >
            {t('app.editor.myBattles.deleteIt')}
          </button>
        </Dialog>
      )}
    </main>
  );
}
