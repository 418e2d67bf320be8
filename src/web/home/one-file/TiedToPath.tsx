import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';

/** Firefox gives each path a storage of its own. No page can test for that, so it goes by the browser's name. */
export function TiedToPath(): JSX.Element | null {
  const { t } = useText();
  if (!navigator.userAgent.includes('Firefox/')) return null;
  return (
    <p class="unkept" data-note="tied">
      {t('app.oneFile.tied')}
    </p>
  );
}
