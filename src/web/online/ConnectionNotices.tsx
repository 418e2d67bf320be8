import type { JSX } from 'preact';
import type { Text } from '../../text/index.ts';
import { describeServerFault } from '../../text/server-faults.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { useHeldFor } from '../kit/use-held-for.ts';
import { isStored } from '../storage/seats/held-seats.ts';
import { describeRejected } from './connection/describe-message.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { WentBack } from './WentBack.tsx';

/** The delay before a notice. Most answers and restarts take less, and the notice would only flicker. */
const QUIET_MS = 1500;

export function describeConnectionTrouble(text: Text, { trouble }: RemoteGame): string | null {
  if (trouble === null) return null;
  return trouble === 'unreadable' ? text.t('app.online.unreadable') : describeServerFault(text, trouble);
}

/** Over the map, while a gesture is slow to be answered. */
export function Sending({ game }: { game: RemoteGame }): JSX.Element {
  const { t } = useText();
  const isSlow = useHeldFor(game.pending && game.status === 'connected', QUIET_MS);
  return <div role="status">{isSlow && <p class="alert sending">{t('app.online.sending')}</p>}</div>;
}

/** Notices of a restore, a dropped connection, rejected messages, and a seat that the browser could not store. */
export function ConnectionNotices({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { seat } = game;
  const { rejected } = game.outbox;
  const dropped = game.status === 'dropped';
  const lasting = useHeldFor(dropped, QUIET_MS);
  const trouble = describeConnectionTrouble(text, game);
  const closing = (dismiss: () => void) => (): void => {
    // The map moves up, and the second click of a double click would land on it.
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
      {rejected.length > 0 && (
        <div class="alert notice" role="alert" data-notice="returned">
          <ul tabIndex={0}>
            {rejected.map((each, index) => (
              <li key={index}>{describeRejected(text, game, each)}</li>
            ))}
          </ul>
          <button onClick={closing(() => game.dismissRejected(rejected))}>{t('app.close')}</button>
        </div>
      )}
      {seat && !isStored(seat) && <p class="alert notice">{t('app.online.notStored')}</p>}
    </>
  );
}
