import type { JSX } from 'preact';
import { seedHashOf } from '../../record/index.ts';
import { useText } from '../language.tsx';
import { heldSeat } from './keyring.ts';
import type { RemoteGame } from './remote-game.ts';
import { describeTime } from './WentBack.tsx';

/** The host's pledges on the dice, the first and one for each restore; and at the end, whether they were kept. */
export function Seed({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { seed, restores } = game.sight!;
  const held = game.seat && heldSeat(game.seat);
  const pledges = [
    { label: t('app.online.seedHash'), hash: held?.seedHash ?? game.welcome!.seedHash, seed },
    ...restores.map(({ at, turn, seedHash, seed }) => ({
      label: t('app.online.restored.seedHash', { turn, date: describeTime(text, at) }),
      hash: held?.laterHashes?.[at] ?? seedHash,
      seed,
    })),
  ];
  const kept = pledges.every(({ hash, seed }) => seed !== null && seedHashOf(seed) === hash);
  const verdict = kept ? (restores.length > 0 ? 'seedsKept' : 'seedKept') : 'seedBroken';
  return (
    <div class="seed">
      {pledges.map(({ label, hash, seed }) => (
        <>
          <p>
            {label}{' '}
            <code class="digits" data-digits="hash">
              {hash}
            </code>
          </p>
          {seed !== null && (
            <p>
              {t('app.online.seed')}{' '}
              <code class="digits" data-digits="seed">
                {seed}
              </code>
            </p>
          )}
        </>
      ))}
      {seed === null ? (
        <p class="quiet">{t('app.online.seedLater')}</p>
      ) : (
        <p class={kept ? 'quiet' : 'alert'}>{t(`app.online.${verdict}`)}</p>
      )}
    </div>
  );
}
