import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { resultOf } from '../../record/index.ts';
import { isOver } from '../../rules/index.ts';
import { hasFreeSeat } from '../../table/index.ts';
import { describeResult } from '../../text/names.ts';
import { onlineAddressOf, seatAddressOf } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { AlertChoice } from './alerts/AlertChoice.tsx';
import type { RemoteGame } from './connection/remote-game.ts';
import { DicePledges } from './dice/DicePledges.tsx';
import { AgreedAids } from './lobby/Aids.tsx';
import { BattleChanges } from './lobby/BattleChanges.tsx';
import { LinkField } from './lobby/LinkField.tsx';
import { Withdraw } from './lobby/Withdraw.tsx';
import { presenceOf } from './Presence.tsx';
import { TakeSeat } from './TakeSeat.tsx';

interface Props {
  readonly game: RemoteGame;
  readonly afterGame: ComponentChildren;
  readonly onClose: () => void;
}

/** The focus never comes by itself to the button that resigns, so no run of spaces or returns can press it. */
function Resign({ game, onClose }: Omit<Props, 'afterGame'>): JSX.Element {
  const { t } = useText();
  const [sure, setSure] = useState(false);
  const toggle = (): void => {
    promptChanged();
    setSure(!sure);
  };
  const resign = (): void => {
    promptChanged();
    game.play({ kind: 'act', action: { type: 'resign' } });
    onClose();
  };
  return (
    <div class="resign">
      {sure && <p role="alert">{t('app.online.resignWarning')}</p>}
      <button data-control={sure ? 'play-on' : 'resign'} disabled={game.pending && !sure} onClick={toggle}>
        {t(sure ? 'app.online.playOn' : 'app.online.resign')}
      </button>
      {sure && (
        <button class="danger" data-control="resign" disabled={game.pending} onClick={resign}>
          {t('app.online.resignForGood')}
        </button>
      )}
    </div>
  );
}

/** An online game's players, links and dice, and the ways out of it. */
export function GameDialog({ game, afterGame, onClose }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { seat, game: id, aids } = game.welcome!;
  const { names, isRematch } = game.company!;
  const { view } = game.received!;
  const over = isOver(view);
  const { resigned } = view.position;
  return (
    <Dialog name="online-game" title={t('app.online.title')} onClose={onClose}>
      {game.status !== 'connected' && <p class="alert">{t('app.online.dropped')}</p>}
      <ul class="players">
        {SIDE_NAMES.map((side) => (
          <li key={side} data-side={side}>
            <strong>{t(`terms.side.${side}`)}</strong> <bdi>{names[side] ?? t('app.online.freeSeat')}</bdi>{' '}
            {names[side] !== null && (
              <small class="quiet">{t(`app.online.presence.${presenceOf(game, side)}`)}</small>
            )}
          </li>
        ))}
      </ul>
      <AgreedAids aids={aids} />
      {over && (
        <p class="headline">
          {describeResult(text, resultOf(view), resigned === null ? null : SIDE_NAMES[resigned])}
        </p>
      )}
      {over && afterGame}
      {!seat && (
        <details>
          <summary>{t('app.online.takeSeat.ask')}</summary>
          <TakeSeat game={game} />
        </details>
      )}
      <LinkField name="watch" label={t('app.online.watchLink')} address={onlineAddressOf(id, null)} />
      {seat && <LinkField name="seat" label={t('app.online.seatLink')} address={seatAddressOf(game.key)} />}
      {seat && <AlertChoice />}
      <BattleChanges standard={game.standard.data} battle={view.battle.data} />
      <DicePledges game={game} />
      {seat &&
        !over &&
        (hasFreeSeat(names) ? (
          <Withdraw isRematch={isRematch} token={() => game.key} />
        ) : (
          <Resign game={game} onClose={onClose} />
        ))}
    </Dialog>
  );
}
