import type { ComponentChildren, JSX } from 'preact';
import { gameAddressOf } from '../../kit/address.ts';
import { LanguageSwitch, useText } from '../../kit/language.tsx';

/** The page shown in place of a game: while it connects, for its invitation, or to say why it cannot open. */
export function WaitingPage({
  alert,
  children,
}: {
  alert: string | null;
  children?: ComponentChildren;
}): JSX.Element {
  const { t } = useText();
  return (
    <main class="home waiting-page">
      <LanguageSwitch />
      {children ?? <h1>{t('app.online.title')}</h1>}
      {alert !== null && (
        <p class="alert" role="alert">
          {alert}
        </p>
      )}
      {alert === null && !children && <p class="quiet">{t('app.online.connecting')}</p>}
      <a class="button" href={gameAddressOf(null)}>
        {t('app.home.link')}
      </a>
    </main>
  );
}
