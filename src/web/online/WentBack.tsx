import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeTime } from '../kit/dates.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { heldSeat, noteOnSeat } from '../storage/seats/held-seats.ts';
import type { RemoteGame } from './connection/remote-game.ts';

/** Says that the game went back: on each of a seat's devices until it is closed there, and at a spectator's every visit. */
export function WentBack({ game }: { game: RemoteGame }): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const { seat } = game;
  const [seen, setSeen] = useState(() => seat && heldSeat(seat)?.sawRestore);
  const restore = game.received!.restores.at(-1);
  if (!restore || restore.at === seen) return null;
  const close = (): void => {
    promptChanged();
    if (seat) noteOnSeat(seat, { sawRestore: restore.at });
    setSeen(restore.at);
  };
  return (
    <p class="alert notice" role="alert" data-notice="restored">
      <span tabIndex={0}>
        <strong>{t('app.online.restored.title', { turn: restore.turn })}</strong>{' '}
        {t('app.online.restored.about', { date: describeTime(text, restore.at) })}{' '}
        <code class="digits">{restore.seedHash}</code>
      </span>
      <button onClick={close}>{t('app.close')}</button>
    </p>
  );
}
