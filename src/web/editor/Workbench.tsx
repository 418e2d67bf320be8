import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { checkBattle, isBlocking, type Battle } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table } from '../../table/index.ts';
import { addressOf } from '../address.ts';
import { promptChanged } from '../double-click.ts';
import { SeatChoice } from '../home/SeatChoice.tsx';
import { useText } from '../language.tsx';
import { goTo } from '../parts/tab-history.ts';
import { PersistenceNote } from '../storage/PersistenceNote.tsx';
import type { Library } from '../storage/library.ts';
import { useCrashed } from '../use-crashed.ts';
import { Announcement } from './Announcement.tsx';
import { PAGES, type Bench, type Page, type Sought } from './bench.ts';
import { ChangesPage } from './ChangesPage.tsx';
import { PendingContext } from './Entry.tsx';
import { FaultsPage } from './faults/FaultsPage.tsx';
import { FilesPage } from './files/FilesPage.tsx';
import { MapPage } from './map/MapPage.tsx';
import { Masthead, Notices } from './Masthead.tsx';
import { PendingList } from './PendingList.tsx';
import { EditionOffer } from './rules/EditionOffer.tsx';
import { RulesPage } from './rules/RulesPage.tsx';
import { ScanPage } from './scan/ScanPage.tsx';
import { useScan } from './scan/use-scan.ts';
import { ScenarioPage } from './scenario/ScenarioPage.tsx';
import { useStage } from './stage.ts';
import type { Draft } from './storage/draft.ts';
import { keyOfField, type Field } from './storage/pending.ts';
import type { Shelf } from './storage/shelf.ts';
import { ChartsPage, CommandPage, CountersPage } from './tables/pages.tsx';
import { useDraft } from './use-draft.ts';
import { placeOf, soughtField, usePlace } from './use-place.ts';
import { useSettled } from './use-settled.ts';

const VIEWS: Record<Page, ComponentType<{ bench: Bench }>> = {
  scan: ScanPage,
  map: MapPage,
  counters: CountersPage,
  command: CommandPage,
  charts: ChartsPage,
  rules: RulesPage,
  scenarios: ScenarioPage,
  changes: ChangesPage,
  faults: FaultsPage,
  files: FilesPage,
};

const CHECK_DELAY_MS = 250;

/** Some tablets leave the focus in a field when a button is tapped, and what was typed would be lost. */
function commitTyping({ target }: PointerEvent): void {
  const field = document.querySelector<HTMLElement>('[data-typing]:focus');
  if (field !== target) field?.blur();
}

/** A page that cannot be drawn leaves undo and the other pages, export among them, within reach. */
function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  const crashed = useCrashed();
  return (
    <>
      {crashed ? (
        <p class="alert" role="alert">
          {t('app.editor.crashed')}
        </p>
      ) : (
        children
      )}
    </>
  );
}

interface Props {
  readonly standard: Battle;
  readonly library: Library;
  readonly shelf: Shelf;
  readonly draft: Draft;
}

/** One battle, with a page for each part of it. */
export function Workbench({ standard, library, shelf, draft }: Props): JSX.Element {
  const { t } = useText();
  const editing = useDraft(draft);
  const { data, pending } = draft;
  const [place, go] = usePlace(data.id);
  const [sought, setSought] = useState<Sought | null>(null);
  const [searches, setSearches] = useState(0);
  const stage = useStage(data);
  const scanning = useScan(data.id, stage.grid);
  const checked = useSettled(data, CHECK_DELAY_MS);
  const { battle: playable, faults } = useMemo(() => checkBattle(checked), [checked]);
  const blocking = faults.filter(isBlocking).length;
  const scenario = Math.min(place.scenario, data.scenarios.length - 1);
  const bench: Bench = {
    standard,
    data,
    stage,
    playable,
    faults,
    scanning,
    sought,
    scenario,
    edit: editing.edit,
    replace: editing.replace,
    chooseScenario: (index) => go({ scenario: index }),
    seek: (wanted) => {
      setSought(wanted);
      setSearches(searches + 1);
      go(placeOf(wanted));
    },
  };
  useEffect(() => {
    const key = sought?.field && CSS.escape(keyOfField(sought.field));
    if (key) document.querySelector<HTMLElement>(`[data-field=${key}]`)?.focus();
  }, [sought]);
  const showField = (field: Field): void => bench.seek(soughtField(data, field));
  const turnTo = (page: Page): void => {
    setSought(null);
    go({ page });
  };
  const play = async (): Promise<void> => {
    pending.enter();
    if (pending.waiting.length > 0) return showField(pending.waiting[0].field);
    const { battle } = checkBattle(draft.data);
    if (!battle) return turnTo('faults');
    promptChanged();
    shelf.chosen = data.id;
    const table = Table.start(battle, battle.scenarios[scenario], freshSeed());
    goTo(addressOf((await library.add(table, place.seats)).id));
  };
  const fields = useMemo(() => ({ pending }), [pending, pending.waiting]);
  const View = VIEWS[place.page];

  return (
    <div class="editor" data-storage={draft.status} onPointerDownCapture={commitTyping}>
      <Masthead draft={draft} editing={editing} />
      <div>
        <Notices draft={draft} editing={editing} scanFailed={scanning.failed} />
        {place.page !== 'rules' && <EditionOffer bench={bench} />}
      </div>
      <nav class="editor-strip" aria-label={t('app.editor.title')}>
        <div class="editor-pages">
          {PAGES.map((page) => (
            <button
              data-page={page}
              aria-current={page === place.page ? 'page' : undefined}
              onClick={() => turnTo(page)}
            >
              {t(`app.editor.page.${page}`)}
              {page === 'faults' && faults.length > 0 && (
                <b data-blocking={blocking > 0 ? '' : undefined}>{blocking || faults.length}</b>
              )}
            </button>
          ))}
        </div>
        <div class="editor-play">
          <SeatChoice seats={place.seats} onChange={(seats) => go({ seats })} />
          <button class="primary" data-control="play" onClick={() => void play()}>
            {t('app.editor.play', { scenario: data.scenarios[scenario].id })}
          </button>
        </div>
      </nav>
      <main>
        <PendingContext.Provider value={fields}>
          <Guarded key={`${place.page} ${searches}`}>
            <View bench={bench} />
          </Guarded>
        </PendingContext.Provider>
      </main>
      {/* Below the page, so that nothing moves under a click that is under way. */}
      <footer>
        <Announcement news={editing.news} onBack={() => editing.step('undo')} onClose={editing.dismissNews} />
        <Announcement news={scanning.news} onBack={scanning.putBack} onClose={scanning.dismissNews} />
        <PendingList pending={pending} onShow={showField} />
        <PersistenceNote place="editor" />
      </footer>
    </div>
  );
}
