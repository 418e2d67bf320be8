import type { JSX } from 'preact';
import { useText } from '../language.tsx';
import { Anteroom } from '../online/Anteroom.tsx';

/** The build of the one file puts this in the place of the screen of that name. */
export function OnlineScreen(): JSX.Element {
  const { t } = useText();
  return <Anteroom alert={t('app.oneFile.noOnline')} />;
}
