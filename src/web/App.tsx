import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Battle } from '../battle/index.ts';
import { Home } from './home/Home.tsx';
import type { Trouble } from './home/trouble.ts';
import { gameAddressOf, currentAddress, type OnlineAddress } from './kit/address.ts';
import { guardPrompts } from './kit/double-click.ts';
import { LanguageProvider } from './kit/language.tsx';
import { lazy } from './kit/lazy.tsx';
import { followHistory, keepInHistory } from './kit/tab-history.ts';
import { guardTyping } from './kit/typing.ts';
import { UpdateNotice } from './offline/UpdateNotice.tsx';
import { ErrorBoundary } from './play/ErrorBoundary.tsx';
import { GameScreen } from './play/GameScreen.tsx';
import { RulebookProvider } from './rulebook/index.tsx';
import { BattleStore } from './storage/battles/battle-store.ts';
import { ExportRefusal } from './storage/games/ExportRefusal.tsx';
import type { GameStore } from './storage/games/game-store.ts';
import type { SavedGame } from './storage/games/saved-game.ts';

const Editor = lazy(async () => (await import('./editor/Editor.tsx')).Editor);
const BattleFromHome = lazy(async () => (await import('./editor/files/BattleFromHome.tsx')).BattleFromHome);
const Online = lazy(async () => (await import('./online/OnlineScreen.tsx')).OnlineScreen);
const Replay = lazy(async () => (await import('./debrief/replay/Replay.tsx')).Replay);
const Review = lazy(async () => (await import('./debrief/review/ReviewScreen.tsx')).ReviewScreen);
const Tutorial = lazy(async () => (await import('./tutorial/Tutorial.tsx')).Tutorial);

/** `visit` counts the changes of address. As a key, it remounts a screen that is opened again. */
type Screen =
  | { readonly kind: 'home'; readonly trouble: Trouble | null }
  | { readonly kind: 'tutorial' }
  | { readonly kind: 'online'; readonly address: OnlineAddress; readonly visit: number }
  | { readonly kind: 'editor'; readonly id: string | null; readonly visit: number }
  | { readonly kind: 'game' | 'replay' | 'review'; readonly game: SavedGame; readonly visit: number };

/** The screen that the address names. */
function useScreen(gameStore: GameStore): Screen | null {
  const [screen, setScreen] = useState<Screen | null>(null);
  useEffect(() => {
    let visits = 0;
    const follow = async (): Promise<void> => {
      const [address, visit] = [currentAddress(), ++visits];
      if (address.screen === 'home') return setScreen({ kind: 'home', trouble: null });
      if (address.screen === 'tutorial') return setScreen({ kind: 'tutorial' });
      if (address.screen === 'online') return setScreen({ kind: 'online', address, visit });
      if (address.screen === 'editor') return setScreen({ kind: 'editor', id: address.id, visit });
      const next = await gameStore.open(address.id).then(
        (game): Screen =>
          game ? { kind: address.screen, game, visit } : { kind: 'home', trouble: { missing: true } },
        (error: unknown): Screen => ({ kind: 'home', trouble: { error } }),
      );
      if (visit !== visits) return;
      if (next.kind === 'home') keepInHistory({}, gameAddressOf(null));
      setScreen(next);
    };
    const onAddress = (): void => void follow();
    onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [gameStore]);
  return screen;
}

interface Props {
  readonly battle: Battle;
  readonly gameStore: GameStore;
}

function Shown({
  battle,
  gameStore,
  battleStore,
  screen,
  onBattleFile,
}: Props & { battleStore: BattleStore; screen: Screen; onBattleFile: (file: File) => void }): JSX.Element {
  if (screen.kind === 'home')
    return (
      <Home
        standard={battle}
        gameStore={gameStore}
        battleStore={battleStore}
        arrivedWith={screen.trouble}
        onBattleFile={onBattleFile}
      />
    );
  if (screen.kind === 'tutorial') return <Tutorial gameStore={gameStore} />;
  if (screen.kind === 'online')
    return <Online key={screen.visit} address={screen.address} battle={battle} gameStore={gameStore} />;
  if (screen.kind === 'editor')
    return (
      <Editor
        key={screen.visit}
        standard={battle}
        gameStore={gameStore}
        battleStore={battleStore}
        id={screen.id}
      />
    );
  const { kind, game, visit } = screen;
  const Afterwards = kind === 'review' ? Review : Replay;
  return (
    <ErrorBoundary key={visit} game={game}>
      {kind === 'game' ? <GameScreen game={game} /> : <Afterwards game={game} gameStore={gameStore} />}
    </ErrorBoundary>
  );
}

export function App({ battle, gameStore }: Props): JSX.Element {
  useLayoutEffect(followHistory, []);
  const screen = useScreen(gameStore);
  const [battleStore] = useState(() => new BattleStore());
  // `count` is a key, which remounts the dialog for each file.
  const [given, setGiven] = useState<{ file: File; count: number } | null>(null);
  const onBattleFile = (file: File): void => setGiven((last) => ({ file, count: (last?.count ?? 0) + 1 }));
  const unsaved = (): Pick<SavedGame, 'status' | 'save'>[] => [...gameStore.unsaved, ...battleStore.unsaved];
  useEffect(guardPrompts, []);
  useEffect(guardTyping, []);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (unsaved().some(({ status }) => status === 'failed')) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [gameStore]);

  return (
    <LanguageProvider>
      <RulebookProvider>
        {screen && <Shown {...{ battle, gameStore, battleStore, screen, onBattleFile }} />}
        {given && (
          <BattleFromHome
            key={given.count}
            file={given.file}
            standard={battle}
            battleStore={battleStore}
            isAtHome={screen?.kind === 'home'}
            onDone={() => setGiven(null)}
          />
        )}
      </RulebookProvider>
      <ExportRefusal />
      {screen && <UpdateNotice saveAll={() => Promise.all(unsaved().map((each) => each.save()))} />}
    </LanguageProvider>
  );
}
