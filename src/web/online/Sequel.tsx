import type { JSX } from 'preact';
import { readSave } from '../../record/index.ts';
import { Table, TWO_PEOPLE, type Seating } from '../../table/index.ts';
import { addressOf, replayAddressOf, reviewAddressOf } from '../address.ts';
import { useText } from '../language.tsx';
import { goTo } from '../parts/tab-history.ts';
import { exportSave } from '../storage/files.ts';
import type { Library } from '../storage/library.ts';
import { itemNamed, read, write } from '../storage/pocket.ts';
import { ask } from './api.ts';
import { addressOfSeat, hold } from './keyring.ts';
import type { RemoteGame } from './remote-game.ts';
import { restoredAt } from './sight.ts';
import { opponentIn } from './use-my-games.ts';
import { useRequest } from './use-request.ts';

/** What a finished game offers: its save, its review, its replay, and a rematch. */
export function Sequel({ game, library }: { game: RemoteGame; library: Library }): JSX.Element {
  const { t } = useText();
  const { busy, failure, attempt } = useRequest();
  const { key } = game;
  const { names, rematch } = game.company!;
  const side = game.welcome!.seat?.side;
  const opponent = side && opponentIn({ names, side });
  const stage = side && rematch.includes(side) ? 'open' : rematch.length > 0 ? 'accept' : 'offer';

  const seating = async (): Promise<Seating> => {
    const record = readSave(await ask('save', { key }), game.sight!.view.battle);
    return { table: Table.resume(record), seats: TWO_PEOPLE };
  };
  const open = async (addressOfCopy: (id: string) => string): Promise<void> => {
    // Review and replay share one copy among the saved games. After a restore, the game has another end.
    const [id, restored] = [game.welcome!.game, restoredAt(game.sight!)];
    const item = itemNamed('replay', restored ? `${id} ${restored}` : id);
    let copy = await library.open(read(item) ?? '').catch(() => null);
    if (!copy) {
      const { table, seats } = await seating();
      copy = await library.add(table, seats);
      write(item, copy.id);
    }
    goTo(addressOfCopy(copy.id));
  };
  const playAgain = async (): Promise<void> => {
    const seat = await ask('rematch', { token: key });
    hold(seat);
    goTo(addressOfSeat(seat));
  };
  return (
    <>
      <nav class="sequel">
        {opponent && (
          <button class="primary" data-control="rematch" disabled={busy} onClick={() => attempt(playAgain)}>
            {t(`app.online.rematch.${stage}`)}
          </button>
        )}
        <button data-open="review" disabled={busy} onClick={() => attempt(() => open(reviewAddressOf))}>
          {t('app.online.review')}
        </button>
        <button data-open="replay" disabled={busy} onClick={() => attempt(() => open(replayAddressOf))}>
          {t('app.debrief.watch')}
        </button>
        <button
          data-control="download"
          disabled={busy}
          onClick={() => attempt(async () => exportSave(await seating()))}
        >
          {t('app.online.download')}
        </button>
        <a class="button" href={addressOf(null)}>
          {t('app.home.link')}
        </a>
      </nav>
      {failure && (
        <p class="alert" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
