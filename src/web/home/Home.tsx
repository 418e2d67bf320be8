import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import type { Seating } from '../../table/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { promptChanged } from '../kit/double-click.ts';
import { FileButton } from '../kit/FileButton.tsx';
import { useText } from '../kit/language.tsx';
import { storageKeyOf, items } from '../kit/local-storage.ts';
import { IS_ONE_FILE } from '../kit/one-file.ts';
import { goTo } from '../kit/tab-history.ts';
import { useGameAlerts } from '../online/alerts/news.ts';
import { useHosting } from '../online/connection/use-hosting.ts';
import { waitingTurnsIn, MyGamesAtHome, newsOfGames, useMyGames } from '../online/lobby/use-my-games.ts';
import type { BattleStore } from '../storage/battles/battle-store.ts';
import { askForPersistence } from '../storage/browser/persistence.ts';
import type { GameStore } from '../storage/games/game-store.ts';
import { importOf, type Lineage } from '../storage/games/lineage.ts';
import { exportSave } from '../storage/games/save-file.ts';
import { ExportEverything } from './ExportEverything.tsx';
import { HomeHeader } from './HomeHeader.tsx';
import { FirstLesson, LatestGame, latestOf } from './TopCard.tsx';
import { NewGame } from './NewGame.tsx';
import { AboutFile } from './one-file/AboutFile.tsx';
import { Download } from './one-file/Download.tsx';
import { TiedToPath } from './one-file/TiedToPath.tsx';
import { SavedGames } from './SavedGames.tsx';
import { describeTrouble, type Trouble } from './trouble.ts';
import { useSavedGames } from './use-saved-games.ts';
import { useTransfer } from './use-transfer.ts';
import { YourTurn } from './YourTurn.tsx';
import './home.css';
import './front.css';
import './top.css';
import './scenarios.css';
import './online-states.css';

function hasSeats(): boolean {
  return items().some((item) => item.startsWith(storageKeyOf('seat')));
}

/** Asks the browser to keep what an earlier visit stored. */
async function protectStored(gameStore: GameStore, battleStore: BattleStore): Promise<void> {
  const [{ games }, { battles }] = await Promise.all([gameStore.list(), battleStore.list()]);
  if (games.length > 0 || battles.length > 0 || hasSeats()) askForPersistence();
}

interface Props {
  readonly standard: Battle;
  readonly gameStore: GameStore;
  readonly battleStore: BattleStore;
  readonly arrivedWith: Trouble | null;
  /** Called when the imported file is a battle, which the editor reads. */
  readonly onBattleFile: (file: File) => void;
}

export function Home({
  standard,
  gameStore,
  battleStore,
  arrivedWith,
  onBattleFile,
}: Props): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const transfer = useTransfer({ standard, gameStore, battleStore });
  const hosting = useHosting();
  const online = useMyGames(undefined, hosting);
  useGameAlerts(waitingTurnsIn(online.games), online.games.flatMap(newsOfGames));
  const [saved, refresh] = useSavedGames(gameStore);
  const [trouble, setTrouble] = useState(arrivedWith);
  const heading = useRef<HTMLDivElement>(null);
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    setTrouble(arrivedWith);
    // The game that did not open may have been deleted in another tab.
    if (arrivedWith) refresh();
  }, [arrivedWith]);
  // An import may have brought seats.
  useEffect(() => {
    if (hosting === true && transfer.imports > 0) online.refresh();
  }, [transfer.imports]);
  useEffect(() => void protectStored(gameStore, battleStore), []);
  useLayoutEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [trouble, saved === null]);

  const attempt = (work: () => Promise<void>, file?: string): void => {
    setTrouble(null);
    work().catch((error: unknown) => setTrouble({ error, file }));
  };
  const sitDown = async (game: Seating, source?: Lineage): Promise<void> => {
    promptChanged();
    goTo(gameAddressOf((await gameStore.add(game.table, game.seats, { ...game, source })).id));
  };
  const onFiles = ([file]: File[]): void =>
    attempt(async () => {
      const code = await import('../storage/everything/given-file.ts').catch(() => null);
      if (!code) return setTrouble({ notLoaded: true });
      const given = await code.identify(file);
      if (given.kind === 'saves') await transfer.importSaves(file, given.files).finally(refresh);
      else if (given.kind === 'everything') await transfer.importAll(given.file).finally(refresh);
      else if (given.kind === 'battle') onBattleFile(given.file);
      else await sitDown(await code.openSaveFile(given.file, standard), importOf(file));
    }, file.name);
  const onExport = (id: string): void =>
    attempt(async () => {
      const game = await gameStore.open(id);
      if (game) exportSave(game);
      else setTrouble({ missing: true });
    });

  // Nothing is drawn until the games are known, or the layout would shift under a finger.
  if (!saved) return null;
  const games = saved === 'late' ? [] : saved.games;
  const keepsNothing = saved === 'late' || saved.blocked;
  const latest = latestOf(games);
  return (
    <main class="home front">
      <HomeHeader title={standard.data.name} withTutorial={latest !== undefined} />
      {keepsNothing && (
        <p class="alert" role="alert" data-note="keeps-nothing">
          <strong>{t(saved === 'late' ? 'app.storage.silent' : 'app.storage.keepsNothing')}</strong>{' '}
          {t('app.storage.playAnyway')}
        </p>
      )}
      {IS_ONE_FILE && !keepsNothing && games.length === 0 && <TiedToPath />}
      {hosting !== false && hasSeats() && <YourTurn online={online} standard={standard} />}
      {latest ? (
        <LatestGame {...{ standard, gameStore, games, latest }} />
      ) : (
        <FirstLesson standard={standard} />
      )}
      <MyGamesAtHome.Provider value={online}>
        <NewGame
          key={transfer.imports}
          standard={standard}
          battleStore={battleStore}
          hosting={hosting === true || hosting === 'silent'}
          onStart={(seating) => attempt(async () => sitDown(seating()))}
        >
          <section>
            <div class="heading" ref={heading}>
              <h2>{t('app.home.savedGames')}</h2>
              <FileButton name="save" label={t('app.home.import')} takes="file" onFiles={onFiles} />
            </div>
            {trouble && (
              <p class="alert" role="alert" ref={alert}>
                {describeTrouble(text, trouble)}
              </p>
            )}
            {IS_ONE_FILE && !keepsNothing && <p data-note="whereabouts">{t('app.oneFile.whereabouts')}</p>}
            {(games.length > 0 || !keepsNothing) && (
              <SavedGames
                standard={standard}
                games={games}
                onRename={(id, name) => attempt(() => gameStore.rename(id, name).finally(refresh))}
                onExport={onExport}
                onDelete={(id) => attempt(() => gameStore.remove(id).finally(refresh))}
              />
            )}
          </section>
        </NewGame>
      </MyGamesAtHome.Provider>
      <ExportEverything
        transfer={transfer}
        hosting={hosting === true}
        onExport={() => {
          promptChanged();
          attempt(transfer.exportAll);
        }}
        // One chooser takes every kind of file.
        onImport={() => heading.current!.querySelector('input')!.click()}
      />
      {IS_ONE_FILE ? <AboutFile /> : import.meta.env.PROD && <Download />}
      <footer>
        <p>{t('app.home.unofficial')}</p>
        <p class="credits">{t('app.home.credits')}</p>
      </footer>
    </main>
  );
}
