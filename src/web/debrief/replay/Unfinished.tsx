import type { JSX } from 'preact';
import { gameAddressOf } from '../../kit/address.ts';
import { useText } from '../../kit/language.tsx';
import './replay.css';

/** Stands in for the replay or the review of a game that is not over. */
export function Unfinished({ id }: { id: string }): JSX.Element {
  const { t } = useText();
  return (
    <main class="no-replay">
      <h1>{t('app.debrief.unfinished.title')}</h1>
      <p role="alert">{t('app.debrief.unfinished.why')}</p>
      <nav>
        <a class="button primary" href={gameAddressOf(id)}>
          {t('app.debrief.unfinished.resume')}
        </a>
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
      </nav>
    </main>
  );
}
