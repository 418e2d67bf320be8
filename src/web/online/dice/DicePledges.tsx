import type { JSX } from 'preact';
import { isOver } from '../../../rules/index.ts';
import { describeTime } from '../../kit/dates.ts';
import { useText } from '../../kit/language.tsx';
import type { RemoteGame } from '../connection/remote-game.ts';
import { DiceVerdict } from './DiceVerdict.tsx';
import { bearWitness } from './use-witness.tsx';
import { seedsOf } from './witness.ts';

/** The host's pledges on the dice as this device first saw them; and at the end, whether they were kept. */
export function DicePledges({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const received = game.received!;
  const witness = bearWitness(game);
  const seeds = seedsOf(received, game.welcome!.seedHash);
  const labels = [
    t('app.online.seedHash'),
    ...received.restores.map(({ at, turn }) =>
      t('app.online.restored.seedHash', { turn, date: describeTime(text, at) }),
    ),
  ];
  const over = isOver(received.view);
  return (
    <div class="seed">
      {over && <DiceVerdict game={game} witness={witness} seeds={seeds} />}
      {seeds.map(({ at, seed }, place) => (
        <>
          <p>
            {labels[place]}{' '}
            <code class="digits" data-digits="hash">
              {witness.pledges[at].hash}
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
      {!over && <p class="quiet">{t('app.online.seedLater')}</p>}
    </div>
  );
}
