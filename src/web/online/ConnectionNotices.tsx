import type { JSX } from 'preact';
import type { Text } from '../../text/index.ts';
import { describeServerFault } from '../../text/server-faults.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { useLasting } from '../kit/use-lasting.ts';
import { isStored } from '../storage/seats/held-seats.ts';
import { describeReturned } from './connection/describe-message.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { WentBack } from './WentBack.tsx';

/** An answer, or a restart of the server, mostly comes sooner, and a notice would only flicker. */
const QUIET_MS = 1500;

export function describeConnectionTrouble(text: Text, { trouble }: RemoteGame): string | null {
  if (trouble === null) return null;
  return trouble === 'unreadable' ? text.t('app.online.unreadable') : describeServerFault(text, trouble);
}

/** Over the map, while a gesture is slow to be answered. */
export function Sending({ game }: { game: RemoteGame }): JSX.Element {
  const { t } = useText();
  const isSlow = useLasting(game.pending && game.status === 'connected', QUIET_MS);
  return <div role="status">{isSlow && <p class="alert sending">{t('app.online.sending')}</p>}</div>;
}

/** What stands between this page and the server. */
export function ConnectionNotices({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { seat } = game;
  const { returned } = game.outbox;
  const dropped = game.status === 'dropped';
  const lasting = useLasting(dropped, QUIET_MS);
  const trouble = describeConnectionTrouble(text, game);
  const closing = (dismiss: () => void) => (): void => {
    // The map moves up under the second click of a double one.
    promptChanged();
    dismiss();
  };
  return (
    <>
      <WentBack game={game} />
      {(lasting || (dropped && game.pending)) && (
        <p class="alert notice" role="alert" data-notice="dropped">
          {t('app.online.dropped')} {game.pending && t('app.online.willSend')}
        </p>
      )}
      {trouble && (
        <p class="alert notice" role="alert" data-notice="refused">
          <span>{trouble}</span>
          <button onClick={closing(() => game.dismissTrouble())}>{t('app.close')}</button>
        </p>
      )}
      {returned.length > 0 && (
        <div class="alert notice" role="alert" data-notice="returned">
          <ul tabIndex={0}>
            {returned.map((each, place) => (
              <li key={place}>{describeReturned(text, game, each)}</li>
            ))}
          </ul>
          <button onClick={closing(() => game.dismissReturned(returned))}>{t('app.close')}</button>
        </div>
      )}
      {seat && !isStored(seat) && <p class="alert notice">{t('app.online.notStored')}</p>}
    </>
  );
}
