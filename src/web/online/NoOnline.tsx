import type { JSX } from 'preact';
import { useText } from '../kit/language.tsx';
import { WaitingPage } from './lobby/WaitingPage.tsx';

/** The build of the one file puts this in the place of the screen of that name. */
export function OnlineScreen(): JSX.Element {
  const { t } = useText();
  return <WaitingPage alert={t('app.oneFile.noOnline')} />;
}
