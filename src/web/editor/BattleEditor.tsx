import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { checkBattle, isBlocking, isDerived, type Battle } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table } from '../../table/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { ArmiesProvider } from '../kit/ArmiesProvider.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { SeatChoice } from '../kit/SeatChoice.tsx';
import { goTo } from '../kit/tab-history.ts';
import { UndoNotice } from '../kit/UndoNotice.tsx';
import { useCrashed } from '../kit/use-crashed.ts';
import type { BattleStore } from '../storage/battles/battle-store.ts';
import type { Draft } from '../storage/battles/draft.ts';
import { keyOfField, type FieldPath } from '../storage/battles/pending.ts';
import { useScan } from '../storage/battles/use-scan.ts';
import { PersistenceNote } from '../storage/browser/PersistenceNote.tsx';
import type { GameStore } from '../storage/games/game-store.ts';
import { ArmiesPage } from './ArmiesPage.tsx';
import { ChangesPage } from './ChangesPage.tsx';
import { PAGES, type Editing, type Page, type JumpTarget } from './common/editing.ts';
import { PendingContext } from './common/TextField.tsx';
import { useDraft } from './common/use-draft.ts';
import { useDrawable } from './common/use-drawable.ts';
import { openPageOf, jumpTargetOfField, useOpenPage } from './common/use-open-page.ts';
import { useSettled } from './common/use-settled.ts';
import { EditorHeader, StorageNotices } from './EditorHeader.tsx';
import { FaultsPage } from './faults/FaultsPage.tsx';
import { isUnfinished } from './faults/making.ts';
import { NextStep } from './faults/Steps.tsx';
import { FilesPage } from './files/FilesPage.tsx';
import { ImportDrop } from './files/ImportDrop.tsx';
import { MapPage } from './map/MapPage.tsx';
import { PendingList } from './PendingList.tsx';
import { EditionNotice } from './rules/EditionNotice.tsx';
import { RulesPage } from './rules/RulesPage.tsx';
import { ScanPage } from './scan/ScanPage.tsx';
import { ScenarioPage } from './scenario/ScenarioPage.tsx';
import { ChartsPage, CommandPage, CountersPage } from './table-pages.tsx';

const VIEWS: Record<Page, ComponentType<{ editing: Editing }>> = {
  scan: ScanPage,
  map: MapPage,
  armies: ArmiesPage,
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
  readonly gameStore: GameStore;
  readonly battleStore: BattleStore;
  readonly draft: Draft;
}

/** One battle, with a page for each part of it. */
export function BattleEditor({ standard, gameStore, battleStore, draft }: Props): JSX.Element {
  const { t } = useText();
  const controls = useDraft(draft, standard.data);
  const { data, pending } = draft;
  const isNew = useMemo(() => isUnfinished(data), [data]);
  const original = useMemo(() => (isDerived(standard.data, data) ? standard.data : null), [data]);
  const [opened, go] = useOpenPage(data.id, isNew ? 'faults' : 'map');
  const [jumpTarget, setJumpTarget] = useState<JumpTarget | null>(null);
  const [jumps, setJumps] = useState(0);
  const drawable = useDrawable(data);
  const scanning = useScan(data.id, drawable.grid);
  const checked = useSettled(data, CHECK_DELAY_MS);
  const { battle: playable, faults } = useMemo(() => checkBattle(checked), [checked]);
  const blocking = faults.filter(isBlocking).length;
  const scenario = Math.min(opened.scenario, data.scenarios.length - 1);
  const editing: Editing = {
    standard,
    original,
    data,
    drawable,
    playable,
    faults,
    scanning,
    jumpTarget,
    scenario,
    edit: controls.edit,
    replace: controls.replace,
    chooseScenario: (index) => go({ scenario: index }),
    turnTo: (page) => {
      setJumpTarget(null);
      go({ page });
    },
    jumpTo: (wanted) => {
      setJumpTarget(wanted);
      setJumps(jumps + 1);
      go(openPageOf(wanted));
    },
  };
  useEffect(() => {
    const key = jumpTarget?.field && CSS.escape(keyOfField(jumpTarget.field));
    if (key) document.querySelector<HTMLElement>(`[data-field=${key}]`)?.focus();
  }, [jumpTarget]);
  const showField = (field: FieldPath): void => editing.jumpTo(jumpTargetOfField(data, field));
  const { turnTo } = editing;
  const play = async (): Promise<void> => {
    pending.enter();
    if (pending.waiting.length > 0) return showField(pending.waiting[0].field);
    const { battle } = checkBattle(draft.data);
    if (!battle) return turnTo('faults');
    promptChanged();
    battleStore.chosen = data.id;
    const table = Table.start(battle, battle.scenarios[scenario], freshSeed());
    goTo(gameAddressOf((await gameStore.add(table, opened.seats)).id));
  };
  const fields = useMemo(() => ({ pending }), [pending, pending.waiting]);
  const View = VIEWS[opened.page];

  return (
    <ArmiesProvider armies={data.sides}>
      <div class="editor" data-storage={draft.status} onPointerDownCapture={commitTyping}>
        <EditorHeader draft={draft} controls={controls} />
        <div>
          <StorageNotices draft={draft} controls={controls} scanFailed={scanning.failed} />
          <ImportDrop editing={editing} />
          {opened.page !== 'rules' && <EditionNotice editing={editing} />}
        </div>
        <nav class="editor-strip" aria-label={t('app.editor.title')}>
          <div class="editor-pages">
            {PAGES.map((page) => (
              <button
                data-page={page}
                aria-current={page === opened.page ? 'page' : undefined}
                onClick={() => turnTo(page)}
              >
                {t(`app.editor.page.${page === 'faults' && isNew ? 'steps' : page}`)}
                {page === 'faults' && !isNew && faults.length > 0 && (
                  <b data-blocking={blocking > 0 ? '' : undefined}>{blocking || faults.length}</b>
                )}
              </button>
            ))}
          </div>
          <div class="editor-play">
            <SeatChoice seats={opened.seats} onChange={(seats) => go({ seats })} />
            <button class="primary" data-control="play" onClick={() => void play()}>
              {t('app.editor.play', { scenario: data.scenarios[scenario].id })}
            </button>
          </div>
        </nav>
        <main>
          <PendingContext.Provider value={fields}>
            <Guarded key={`${opened.page} ${jumps}`}>
              <View editing={editing} />
            </Guarded>
          </PendingContext.Provider>
        </main>
        {/* Below the page, so that nothing moves under a click that is under way. */}
        <footer>
          <UndoNotice
            news={controls.news}
            onBack={() => controls.step('undo')}
            onClose={controls.dismissNews}
          />
          <UndoNotice news={scanning.news} onBack={scanning.putBack} onClose={scanning.dismissNews} />
          {isNew && opened.page !== 'faults' && <NextStep editing={editing} />}
          <PendingList pending={pending} onShow={showField} />
          <PersistenceNote place="editor" />
        </footer>
      </div>
    </ArmiesProvider>
  );
}
