import type { JSX } from 'preact';
import { isOver } from '../../../rules/index.ts';
import { describeTime } from '../../kit/dates.ts';
import { useText } from '../../kit/language.tsx';
import type { RemoteGame } from '../connection/remote-game.ts';
import { DiceVerdict } from './DiceVerdict.tsx';
import { seedsOf } from './notes.ts';
import { updateDiceNotes } from './use-dice-warning.tsx';

/** The seeds' hashes as this device first saw them and, once the game is over, the seeds and the verdict. */
export function DicePledges({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { t } = text;
  const received = game.received!;
  const notes = updateDiceNotes(game);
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
      {over && <DiceVerdict game={game} notes={notes} seeds={seeds} />}
      {seeds.map(({ at, seed }, index) => (
        <>
          <p>
            {labels[index]}{' '}
            <code class="digits" data-digits="hash">
              {notes.pledges[at].hash}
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
