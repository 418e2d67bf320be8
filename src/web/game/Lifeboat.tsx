import type { ComponentChildren, JSX } from 'preact';
import { addressOf } from '../address.ts';
import { useText } from '../language.tsx';
import { exportSave } from '../storage/files.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { useCrashed } from '../use-crashed.ts';

/** Leaves a way out if a game cannot be drawn, since a reload would only open it again. */
export function Lifeboat({ game, children }: { game: SavedGame; children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  const crashed = useCrashed();
  if (!crashed) return <>{children}</>;
  return (
    <main class="home">
      <p class="alert" role="alert">
        {t('app.crashed')}
      </p>
      <button onClick={() => exportSave(game)}>{t('app.export')}</button>
      <a class="button" href={addressOf(null)}>
        {t('app.home.link')}
      </a>
    </main>
  );
}
