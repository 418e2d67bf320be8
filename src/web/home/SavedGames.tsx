import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { gameAddressOf, replayAddressOf, reviewAddressOf } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import type { Listing } from '../storage/games/game-store.ts';
import { describeGame } from './describe-game.ts';
import { RenameDialog } from './RenameDialog.tsx';

interface Props {
  readonly standard: Battle;
  readonly games: readonly Listing[];
  readonly onRename: (id: string, name: string) => void;
  readonly onExport: (id: string) => void;
  readonly onDelete: (id: string) => void;
}

function Description({
  summary,
  standard,
  games,
}: Pick<Listing, 'summary'> & Pick<Props, 'standard' | 'games'>): JSX.Element {
  const text = useText();
  if (!summary) return <p>{text.t('app.home.damaged')}</p>;
  const { title, progress, source, facts } = describeGame(text, standard, summary, games);
  return (
    <p class="saved-game">
      <strong>
        <bdi>{title}</bdi>
      </strong>{' '}
      <span>{progress}</span>
      {source && <small class="source">{source}</small>}
      <small>{facts}</small>
    </p>
  );
}

export function SavedGames({ standard, games, onRename, onExport, onDelete }: Props): JSX.Element {
  const { t } = useText();
  const [toDelete, setToDelete] = useState<Listing | null>(null);
  const [renamed, setRenamed] = useState<Listing | null>(null);
  const ask = (game: Listing | null): void => {
    promptChanged();
    setToDelete(game);
  };
  if (games.length === 0) return <p class="quiet">{t('app.home.noGames')}</p>;
  return (
    <>
      <ul class="games">
        {games.map((game) => (
          <li key={game.id} data-game={game.id}>
            <Description summary={game.summary} {...{ standard, games }} />
            <a
              class={game.summary?.finished ? 'button' : 'button primary'}
              href={gameAddressOf(game.id)}
              onClick={promptChanged}
            >
              {t('app.home.open')}
            </a>
            {game.summary?.finished && (
              <>
                <a
                  class="button primary"
                  data-open="review"
                  href={reviewAddressOf(game.id)}
                  onClick={promptChanged}
                >
                  {t('app.home.review')}
                </a>
                <a class="button" href={replayAddressOf(game.id)}>
                  {t('app.home.replay')}
                </a>
              </>
            )}
            <span class="game-actions">
              {game.summary && (
                <button class="link" data-control="rename" onClick={() => setRenamed(game)}>
                  {t('app.home.rename')}
                </button>
              )}
              <button class="link" onClick={() => onExport(game.id)}>
                {t('app.export')}
              </button>
              <button class="link" onClick={() => ask(game)}>
                {t('app.home.delete')}
              </button>
            </span>
          </li>
        ))}
      </ul>
      {renamed && (
        <RenameDialog
          id={renamed.id}
          name={renamed.summary?.name ?? ''}
          onRename={(name) => onRename(renamed.id, name)}
          onClose={() => setRenamed(null)}
        />
      )}
      {toDelete && (
        <Dialog name="confirm" title={t('app.home.confirmDelete')} onClose={() => setToDelete(null)}>
          <Description summary={toDelete.summary} {...{ standard, games }} />
          <button
            class="danger"
            onClick={() => {
              onDelete(toDelete.id);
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
