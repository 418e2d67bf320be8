import type { JSX } from 'preact';
import { isOver } from '../../rules/index.ts';
import { describeTime } from '../dates.ts';
import { useText } from '../language.tsx';
import { bearWitness } from './dice/use-witness.tsx';
import { Verdict } from './dice/Verdict.tsx';
import { seedsOf } from './dice/witness.ts';
import type { RemoteGame } from './remote-game.ts';

/** The host's pledges on the dice as this device first saw them; and at the end, whether they were kept. */
export function Seed({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const sight = game.sight!;
  const witness = bearWitness(game);
  const seeds = seedsOf(sight, game.welcome!.seedHash);
  const labels = [
    t('app.online.seedHash'),
    ...sight.restores.map(({ at, turn }) =>
      t('app.online.restored.seedHash', { turn, date: describeTime(text, at) }),
    ),
  ];
  const over = isOver(sight.view);
  return (
    <div class="seed">
      {over && <Verdict game={game} witness={witness} seeds={seeds} />}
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
