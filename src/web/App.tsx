import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../battle/index.ts';
import { addressOf, gameInAddress } from './address.ts';
import { guardPrompts } from './double-click.ts';
import { GameScreen } from './game/GameScreen.tsx';
import { Lifeboat } from './game/Lifeboat.tsx';
import { Home } from './home/Home.tsx';
import type { Trouble } from './home/trouble.ts';
import { LanguageProvider } from './language.tsx';
import type { Library } from './storage/library.ts';
import type { SavedGame } from './storage/saved-game.ts';

/** `visit` tells one opening of a game from the next. */
type Screen = { game: SavedGame; visit: number } | { trouble: Trouble | null };

/** The screen that the address names. */
function useScreen(library: Library): Screen | null {
  const [screen, setScreen] = useState<Screen | null>(null);
  useEffect(() => {
    let visits = 0;
    const follow = async (): Promise<void> => {
      const [id, visit] = [gameInAddress(), ++visits];
      if (id === null) return setScreen({ trouble: null });
      const next = await library.open(id).then(
        (game): Screen => (game ? { game, visit } : { trouble: { missing: true } }),
        (error: unknown): Screen => ({ trouble: { error } }),
      );
      if (visit !== visits) return;
      if ('trouble' in next) history.replaceState(null, '', addressOf(null));
      setScreen(next);
    };
    const onAddress = (): void => void follow();
    onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [library]);
  return screen;
}

export function App({ battle, library }: { battle: Battle; library: Library }): JSX.Element {
  const screen = useScreen(library);
  useEffect(guardPrompts, []);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (library.unsaved.some(({ status }) => status === 'failed')) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [library]);

  return (
    <LanguageProvider>
      {screen &&
        ('game' in screen ? (
          <Lifeboat key={screen.visit} game={screen.game}>
            <GameScreen game={screen.game} />
          </Lifeboat>
        ) : (
          <Home battle={battle} library={library} arrivedWith={screen.trouble} />
        ))}
    </LanguageProvider>
  );
}
