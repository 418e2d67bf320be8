import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle, BattleData } from '../../battle/index.ts';
import { addressOf, editorAddressOf } from '../address.ts';
import { describeTime } from '../dates.ts';
import { promptChanged } from '../double-click.ts';
import { LanguageSwitch, useText } from '../language.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { goTo } from '../parts/tab-history.ts';
import { Announcement, type News } from './Announcement.tsx';
import { exportBattle } from './files/exchange.ts';
import { Importer } from './files/Importer.tsx';
import { readScan, writeScan } from './storage/scans.ts';
import type { Listed, Shelf } from './storage/shelf.ts';

/** Why a battle did not open. */
export type Mishap = 'missing' | 'unreadable';

interface Props {
  readonly standard: Battle;
  readonly shelf: Shelf;
  readonly arrivedWith: Mishap | null;
}

/** The edited battles of this browser, and the ways to make another. */
export function MyBattles({ standard, shelf, arrivedWith }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [listing, setListing] = useState<{ battles: readonly Listed[]; blocked: boolean } | null>(null);
  const [mishap, setMishap] = useState(arrivedWith);
  const [doomed, setDoomed] = useState<Listed | null>(null);
  const [removed, setRemoved] = useState<{ news: News; putBack: () => Promise<void> } | null>(null);
  const refresh = async (): Promise<void> => setListing(await shelf.list());
  useEffect(() => void refresh(), []);

  const attempt = (work: Promise<unknown>): void => {
    promptChanged();
    setMishap(null);
    void work.catch(() => setMishap('unreadable')).finally(refresh);
  };
  const add = async (data: BattleData, opens: boolean): Promise<void> => {
    const name =
      data.name === standard.data.name ? t('app.editor.shelf.copyName', { name: data.name }) : data.name;
    const draft = await shelf.add({ ...data, name }, standard.data.id);
    if (opens) goTo(editorAddressOf(draft.data.id));
  };
  const duplicate = async (data: BattleData): Promise<void> => {
    const { id } = (await shelf.add(data, standard.data.id)).data;
    const { picture, alignment } = await readScan(data.id);
    if (picture) await writeScan(id, alignment, picture);
  };
  const remove = async ({ id, name }: Listed): Promise<void> => {
    const line = t('app.editor.news.removed', { name: name ?? t('app.editor.shelf.damaged') });
    setRemoved({ news: { line, back: 'putBack' }, putBack: await shelf.remove(id) });
  };
  const ask = (listed: Listed): void => {
    promptChanged();
    setDoomed(listed);
  };
  const withBattle = (id: string, act: (data: BattleData) => unknown): void =>
    attempt(shelf.open(id).then((draft) => (draft ? act(draft.data) : setMishap('missing'))));

  return (
    <main class="home editor-shelf">
      <nav class="heading">
        <a class="button" href={addressOf(null)}>
          {t('app.home.link')}
        </a>
        <LanguageSwitch />
      </nav>
      <header>
        <h1>{t('app.editor.title')}</h1>
        <p class="subtitle">{t('app.editor.shelf.subtitle')}</p>
        <p>{t('app.editor.shelf.intro')}</p>
      </header>
      <p class="learning">
        <button
          class="primary"
          data-control="copy-standard"
          onClick={() => attempt(add(standard.data, true))}
        >
          {t('app.editor.shelf.copyStandard')}
        </button>
      </p>
      <section>
        <h2>{t('app.editor.shelf.title')}</h2>
        {mishap && (
          <p class="alert" role="alert">
            {t(`app.editor.shelf.mishap.${mishap}`)}
          </p>
        )}
        {(listing?.blocked || shelf.unsaved.some(({ status }) => status === 'failed')) && (
          <p class="alert">{t('app.editor.storage.failed')}</p>
        )}
        <Announcement
          news={removed?.news ?? null}
          onBack={() => attempt(removed!.putBack().then(() => setRemoved(null)))}
          onClose={() => setRemoved(null)}
        />
        {listing?.battles.length === 0 && <p class="quiet">{t('app.editor.shelf.none')}</p>}
        <ul class="games">
          {listing?.battles.map((listed) => (
            <li key={listed.id} data-battle={listed.id}>
              <p>
                <strong>{listed.name ?? t('app.editor.shelf.damaged')}</strong>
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
        <p class="quiet">{t('app.editor.shelf.importHint')}</p>
        {/* With anything to say about the files, it stays here to say it. */}
        <Importer base={standard.data} onRead={(data, hasRemarks) => attempt(add(data, !hasRemarks))} />
      </section>
      {doomed && (
        <Dialog name="confirm" title={t('app.editor.shelf.confirmDelete')} onClose={() => setDoomed(null)}>
          <p>
            <strong>{doomed.name}</strong> {t('app.editor.shelf.gamesStay')}
          </p>
          <button
            class="danger"
            onClick={() => {
              attempt(remove(doomed));
              setDoomed(null);
            }}
          >
            {t('app.editor.shelf.deleteIt')}
          </button>
        </Dialog>
      )}
    </main>
  );
}
