import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { addressOf, replayAddressOf } from '../address.ts';
import { promptChanged } from '../double-click.ts';
import { useText } from '../language.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import type { Listing } from '../storage/library.ts';

interface Props {
  readonly games: readonly Listing[];
  readonly onExport: (id: string) => void;
  readonly onDelete: (id: string) => void;
}

function Description({ summary }: Pick<Listing, 'summary'>): JSX.Element {
  const { t, language } = useText();
  if (!summary) return <p>{t('app.home.damaged')}</p>;
  const { battle, scenario, turn, hour, points, finished, savedAt, seats } = summary;
  const computers = SIDE_NAMES.filter((side) => seats[side] !== 'person').map(
    (side) => `${t(`terms.side.${side}`)} — ${t(`app.computer.occupant.${seats[side]}`)}`,
  );
  const saved = new Date(savedAt).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  const stage = finished ? t('app.home.finished') : t('app.turn', { turn, hour: t('terms.hour', { hour }) });
  return (
    <p>
      <strong>{scenario}</strong> · {stage} · {t('app.home.points', { french: points[0], allied: points[1] })}
      <small>{[battle ?? [], saved, computers].flat().join(' · ')}</small>
    </p>
  );
}

export function SavedGames({ games, onExport, onDelete }: Props): JSX.Element {
  const { t } = useText();
  const [doomed, setDoomed] = useState<Listing | null>(null);
  const ask = (game: Listing | null): void => {
    promptChanged();
    setDoomed(game);
  };
  if (games.length === 0) return <p class="quiet">{t('app.home.noGames')}</p>;
  return (
    <>
      <ul class="games">
        {games.map((game) => (
          <li key={game.id} data-game={game.id}>
            <Description summary={game.summary} />
            <a class="button primary" href={addressOf(game.id)} onClick={promptChanged}>
              {t('app.home.open')}
            </a>
            {game.summary?.finished && (
              <a class="button" href={replayAddressOf(game.id)}>
                {t('app.home.replay')}
              </a>
            )}
            <button onClick={() => onExport(game.id)}>{t('app.export')}</button>
            <button onClick={() => ask(game)}>{t('app.home.delete')}</button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog name="confirm" title={t('app.home.confirmDelete')} onClose={() => setDoomed(null)}>
          <Description summary={doomed.summary} />
          <button
            class="danger"
            onClick={() => {
              onDelete(doomed.id);
              ask(null);
            }}
          >
            {t('app.home.deleteForGood')}
          </button>
        </Dialog>
      )}
    </>
  );
}
