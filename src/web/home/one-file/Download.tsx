import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';

/** Offers the game as one file, which the build puts beside the page. */
export function Download(): JSX.Element {
  const { t } = useText();
  return (
    <section class="one-file">
      <h2>{t('app.oneFile.title')}</h2>
      <p>{t('app.oneFile.offer')}</p>
      <p>
        <a class="button" data-control="download" href="quatre-bras.html" download="quatre-bras.html">
          {t('app.oneFile.download')}
        </a>
      </p>
    </section>
  );
}
