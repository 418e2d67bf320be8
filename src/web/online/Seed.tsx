import type { JSX } from 'preact';
import { seedHashOf } from '../../record/index.ts';
import { useText } from '../language.tsx';
import { heldSeat } from './keyring.ts';
import type { RemoteGame } from './remote-game.ts';

/** The host's pledge on the dice and, at the end, whether it was kept. */
export function Seed({ game }: { game: RemoteGame }): JSX.Element {
  const { t } = useText();
  const { game: id, seat, seedHash } = game.welcome!;
  const { seed } = game.sight!;
  const pledged = (seat && heldSeat({ game: id, side: seat.side })?.seedHash) ?? seedHash;
  const kept = seed !== null && seedHashOf(seed) === pledged;
  return (
    <div class="seed">
      <p>
        {t('app.online.seedHash')}{' '}
        <code class="digits" data-digits="hash">
          {pledged}
        </code>
      </p>
      {seed === null ? (
        <p class="quiet">{t('app.online.seedLater')}</p>
      ) : (
        <>
          <p>
            {t('app.online.seed')}{' '}
            <code class="digits" data-digits="seed">
              {seed}
            </code>
          </p>
          <p class={kept ? 'quiet' : 'alert'}>{t(kept ? 'app.online.seedKept' : 'app.online.seedBroken')}</p>
        </>
      )}
    </div>
  );
}
