import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Battle } from '../battle/index.ts';
import { addressOf, placeInAddress, type OnlinePlace } from './address.ts';
import { guardPrompts } from './double-click.ts';
import { Shelf } from './editor/storage/shelf.ts';
import { GameScreen } from './game/GameScreen.tsx';
import { Lifeboat } from './game/Lifeboat.tsx';
import { Home } from './home/Home.tsx';
import type { Trouble } from './home/trouble.ts';
import { LanguageProvider } from './language.tsx';
import { UpdateNotice } from './offline/UpdateNotice.tsx';
import { later } from './parts/later.tsx';
import { followHistory, keepInHistory } from './parts/tab-history.ts';
import { RulebookProvider } from './rulebook/index.tsx';
import { ExportRefusal } from './storage/ExportRefusal.tsx';
import type { Library } from './storage/library.ts';
import type { SavedGame } from './storage/saved-game.ts';
import { guardTyping } from './typing.ts';

const Editor = later(async () => (await import('./editor/Editor.tsx')).Editor);
const Online = later(async () => (await import('./online/OnlineScreen.tsx')).OnlineScreen);
const Replay = later(async () => (await import('./replay/Replay.tsx')).Replay);
const Review = later(async () => (await import('./review/ReviewScreen.tsx')).ReviewScreen);
const Tutorial = later(async () => (await import('./tutorial/Tutorial.tsx')).Tutorial);

/** `visit` tells one opening of a game from the next. */
type Screen =
  | { readonly kind: 'home'; readonly trouble: Trouble | null }
  | { readonly kind: 'tutorial' }
  | { readonly kind: 'online'; readonly place: OnlinePlace; readonly visit: number }
  | { readonly kind: 'editor'; readonly id: string | null; readonly visit: number }
  | { readonly kind: 'game' | 'replay' | 'review'; readonly game: SavedGame; readonly visit: number };

/** The screen that the address names. */
function useScreen(library: Library): Screen | null {
  const [screen, setScreen] = useState<Screen | null>(null);
  useEffect(() => {
    let visits = 0;
    const follow = async (): Promise<void> => {
      const [place, visit] = [placeInAddress(), ++visits];
      if (place.screen === 'home') return setScreen({ kind: 'home', trouble: null });
      if (place.screen === 'tutorial') return setScreen({ kind: 'tutorial' });
      if (place.screen === 'online') return setScreen({ kind: 'online', place, visit });
      if (place.screen === 'editor') return setScreen({ kind: 'editor', id: place.id, visit });
      const next = await library.open(place.id).then(
        (game): Screen =>
          game ? { kind: place.screen, game, visit } : { kind: 'home', trouble: { missing: true } },
        (error: unknown): Screen => ({ kind: 'home', trouble: { error } }),
      );
      if (visit !== visits) return;
      if (next.kind === 'home') keepInHistory({}, addressOf(null));
      setScreen(next);
    };
    const onAddress = (): void => void follow();
    onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [library]);
  return screen;
}

interface Props {
  readonly battle: Battle;
  readonly library: Library;
}

function Shown({ battle, library, shelf, screen }: Props & { shelf: Shelf; screen: Screen }): JSX.Element {
  if (screen.kind === 'home')
    return <Home standard={battle} library={library} shelf={shelf} arrivedWith={screen.trouble} />;
  if (screen.kind === 'tutorial') return <Tutorial library={library} />;
  if (screen.kind === 'online')
    return <Online key={screen.visit} place={screen.place} battle={battle} library={library} />;
  if (screen.kind === 'editor')
    return <Editor key={screen.visit} standard={battle} library={library} shelf={shelf} id={screen.id} />;
  const { kind, game, visit } = screen;
  const Afterwards = kind === 'review' ? Review : Replay;
  return (
    <Lifeboat key={visit} game={game}>
      {kind === 'game' ? <GameScreen game={game} /> : <Afterwards game={game} library={library} />}
    </Lifeboat>
  );
}

export function App({ battle, library }: Props): JSX.Element {
  useLayoutEffect(followHistory, []);
  const screen = useScreen(library);
  const [shelf] = useState(() => new Shelf());
  const unsaved = (): Pick<SavedGame, 'status' | 'save'>[] => [...library.unsaved, ...shelf.unsaved];
  useEffect(guardPrompts, []);
  useEffect(guardTyping, []);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (unsaved().some(({ status }) => status === 'failed')) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [library]);

  return (
    <LanguageProvider>
      <RulebookProvider>
        {screen && <Shown battle={battle} library={library} shelf={shelf} screen={screen} />}
      </RulebookProvider>
      <ExportRefusal />
      {screen && <UpdateNotice saveAll={() => Promise.all(unsaved().map((each) => each.save()))} />}
    </LanguageProvider>
  );
}
