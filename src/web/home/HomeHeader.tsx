import type { JSX } from 'preact';
import { TUTORIAL_ADDRESS } from '../kit/address.ts';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { useRulebook } from '../rulebook/index.tsx';

/** `withTutorial` adds a link to the tutorial, for when a saved game has replaced its card. */
export function HomeHeader({ title, withTutorial }: { title: string; withTutorial: boolean }): JSX.Element {
  const { t } = useText();
  const openRulebook = useRulebook();
  return (
    <header class="home-header">
      <hgroup>
        <h1>{title}</h1>
        <p>{t('app.home.subtitle')}</p>
      </hgroup>
      <small>{t('app.home.edition')}</small>
      <nav>
        {withTutorial && (
          <a class="button" href={TUTORIAL_ADDRESS}>
            {t('app.tutorial.title')}
          </a>
        )}
        <button data-open="rules" onClick={() => openRulebook()}>
          {t('app.rules')}
        </button>
        <LanguageSwitch />
      </nav>
    </header>
  );
}
