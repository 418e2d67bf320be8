import type { ComponentChildren, JSX } from 'preact';
import { gameAddressOf } from '../kit/address.ts';
import { useText } from '../kit/language.tsx';
import { useCrashed } from '../kit/use-crashed.ts';
import { exportSave } from '../storage/games/save-file.ts';
import type { SavedGame } from '../storage/games/saved-game.ts';

/** Leaves a way out if a game cannot be drawn, since a reload would only open it again. */
export function ErrorBoundary({
  game,
  children,
}: {
  game: SavedGame;
  children: ComponentChildren;
}): JSX.Element {
  const { t } = useText();
  const crashed = useCrashed();
  if (!crashed) return <>{children}</>;
  return (
    <main class="home">
      <p class="alert" role="alert">
        {t('app.crashed')}
      </p>
      <button onClick={() => exportSave(game)}>{t('app.export')}</button>
      <a class="button" href={gameAddressOf(null)}>
        {t('app.home.link')}
      </a>
    </main>
  );
}
