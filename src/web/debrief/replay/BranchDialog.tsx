import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { branchRecord, turnStartOf } from '../../../record/index.ts';
import { deciders, freshSeed } from '../../../rules/index.ts';
import { Table } from '../../../table/index.ts';
import { describePrompt, describeSide } from '../../../text/index.ts';
import { gameAddressOf } from '../../kit/address.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { SeatChoice } from '../../kit/SeatChoice.tsx';
import { goTo } from '../../kit/tab-history.ts';
import type { GameStore } from '../../storage/games/game-store.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import type { Moment } from './moments.ts';
import { describeTurn } from './wording.ts';

interface Props {
  readonly game: SavedGame;
  readonly gameStore: GameStore;
  readonly moment: Moment;
  readonly onClose: () => void;
}

/** Starts a new game from a moment. If the present rules no longer replay to it, offers the start of its turn. */
export function BranchDialog({ game, gameStore, moment, onClose }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [seats, setSeats] = useState(game.seats);
  const [begun, setBegun] = useState(false);
  const { branch, exact } = useMemo(() => {
    const { record } = game.table;
    const here = branchRecord(record, moment.after, freshSeed());
    const start = turnStartOf(record, moment.after);
    return {
      branch: here ?? (start && branchRecord(record, start.after, freshSeed())),
      exact: here !== null,
    };
  }, [moment]);
  const [side] = branch ? deciders(branch.game) : [];
  const turn = branch && describeTurn(text, exact ? moment : { ...moment, turn: branch.game.position.turn });

  const begin = async (): Promise<void> => {
    setBegun(true);
    promptChanged();
    goTo(gameAddressOf((await gameStore.add(Table.resume(branch!), seats, { branchOf: game })).id));
  };
  return (
    <Dialog name="branching" title={t('app.debrief.branch.title')} onClose={onClose}>
      {!exact && (
        <p class="alert" role="alert">
          {t('app.debrief.branch.diverged')}
        </p>
      )}
      {branch && side !== undefined && (
        <>
          <p class="from">
            <strong>{turn}</strong> · {describeSide(text, side)}
            <br />
            {describePrompt(text, branch.game, side).what}
          </p>
          <p>
            {t('app.debrief.branch.what')}{' '}
            {branch.game.play.sealed.includes(true) && t('app.debrief.branch.ordersStand')}
          </p>
          <SeatChoice seats={seats} onChange={setSeats} />
          <button class="primary" data-control="begin" disabled={begun} onClick={() => void begin()}>
            {t(exact ? 'app.debrief.branch.begin' : 'app.debrief.branch.beginAtTurn')}
          </button>
        </>
      )}
    </Dialog>
  );
}
