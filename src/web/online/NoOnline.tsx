import type { JSX } from 'preact';
import { useText } from '../kit/language.tsx';
import { WaitingPage } from './lobby/WaitingPage.tsx';

/** The one-file build replaces OnlineScreen.tsx with this module. */
export function OnlineScreen(): JSX.Element {
  const { t } = useText();
  return <WaitingPage alert={t('app.oneFile.noOnline')} />;
}
