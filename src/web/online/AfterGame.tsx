import type { JSX } from 'preact';
import type { SideName } from '../../battle/index.ts';
import { readSave } from '../../record/index.ts';
import { Table, TWO_PEOPLE, type Company, type Seat, type Seating } from '../../table/index.ts';
import type { Text } from '../../text/index.ts';
import { gameAddressOf, replayAddressOf, reviewAddressOf } from '../kit/address.ts';
import { useText } from '../kit/language.tsx';
import { storageKeyOf, read, write } from '../kit/local-storage.ts';
import { goTo } from '../kit/tab-history.ts';
import type { GameStore } from '../storage/games/game-store.ts';
import { exportSave } from '../storage/games/save-file.ts';
import { addressOfSeat, holdSeat } from '../storage/seats/held-seats.ts';
import { ask } from './connection/api.ts';
import { restoredAt } from './connection/received-game.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { useRequest } from './connection/use-request.ts';
import { opponentIn } from './lobby/use-my-games.ts';
import { Withdraw } from './lobby/Withdraw.tsx';

function describeRematch(
  { t }: Text,
  { rematch, rematchWithdrawn }: Company,
  side: SideName,
  name: string,
): string | null {
  if (rematch.length === 2) return t('app.online.rematch.agreed');
  if (rematch.length === 1)
    return t(rematch[0] === side ? 'app.online.rematch.yours' : 'app.online.news.rematch', { name });
  if (rematchWithdrawn === null) return null;
  return t(rematchWithdrawn === side ? 'app.online.withdrawn.offer' : 'app.online.withdrawn.byOpponent', {
    name,
  });
}

/** What a finished game offers: its save, its review, its replay, and a rematch. */
export function AfterGame({ game, gameStore }: { game: RemoteGame; gameStore: GameStore }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { busy, failure, attempt } = useRequest();
  const { key } = game;
  const { names, rematch, rematchWithdrawn } = game.company!;
  const side = game.welcome!.seat?.side;
  const opponent = side && opponentIn({ names, side });
  const rematchStep = side && rematch.includes(side) ? 'open' : rematch.length > 0 ? 'accept' : 'offer';
  const status = side && opponent && describeRematch(text, game.company!, side, opponent);

  const seating = async (): Promise<Seating> => {
    const record = readSave(await ask('save', { key }), game.received!.view.battle);
    return { table: Table.resume(record), seats: TWO_PEOPLE };
  };
  const open = async (addressOfCopy: (id: string) => string): Promise<void> => {
    // Review and replay share one copy among the saved games. After a restore, the game has another end.
    const [id, restored] = [game.welcome!.game, restoredAt(game.received!)];
    const item = storageKeyOf('replay', restored ? `${id} ${restored}` : id);
    let copy = await gameStore.open(read(item) ?? '').catch(() => null);
    if (!copy) {
      const { table, seats } = await seating();
      copy = await gameStore.add(table, seats);
      write(item, copy.id);
    }
    goTo(addressOfCopy(copy.id));
  };
  const takeSeat = async (): Promise<Seat> => {
    const seat = await ask('rematch', { token: key, offered: rematchStep !== 'offer' });
    holdSeat(seat);
    return seat;
  };
  const playAgain = opponent && (
    <button
      key={rematchStep}
      class={rematchWithdrawn ? undefined : 'primary'}
      data-control="rematch"
      disabled={busy}
      onClick={() => attempt(async () => goTo(addressOfSeat(await takeSeat())))}
    >
      {t(`app.online.rematch.${rematchStep}`)}
    </button>
  );
  return (
    <>
      <p class="headline" role="status" data-notice="rematch">
        {status}
      </p>
      <nav class="after-game">
        {/* After a withdrawal, a new offer must not lie where the acceptance did. */}
        {!rematchWithdrawn && playAgain}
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
        {rematchWithdrawn && playAgain}
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
      </nav>
      {rematchStep === 'open' && rematch.length === 1 && (
        <Withdraw isRematch token={async () => (await takeSeat()).token} />
      )}
      {failure && (
        <p class="alert" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
