import type { JSX } from 'preact';
import { TUTORIAL_ADDRESS } from '../kit/address.ts';
import { LanguageSwitch, useText } from '../kit/language.tsx';
import { useRulebook } from '../rulebook/index.tsx';

/** `withTutorial` once the tutorial has given its place on the page to a game. */
export function HomeHeader({ title, withTutorial }: { title: string; withTutorial: boolean }): JSX.Element {
  const { t } = useText();
  const consult = useRulebook();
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
        <button data-open="rules" onClick={() => consult()}>
          {t('app.rules')}
        </button>
        <LanguageSwitch />
      </nav>
    </header>
  );
}
