import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServerFault, Invitation } from '../../../table/index.ts';
import { describeServerFault } from '../../../text/server-faults.ts';
import { invitationAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { HeldSeat } from '../../storage/seats/held-seats.ts';
import { ask, type RequestFailure } from '../connection/api.ts';
import { describePlaying, describeSeat } from './describe-seat.ts';

interface Props {
  readonly seat: HeldSeat;
  readonly fault: ServerFault;
}

/** What has become of the invitation that a seat was taken with; null until it is known. */
function useInvitation({ seat: { invitation }, fault }: Props): Invitation | ServerFault | null {
  const [state, setState] = useState<Invitation | ServerFault | null>(null);
  useEffect(() => {
    if (fault !== 'unknownKey' || !invitation) return;
    ask('invitation', { invitation }).then(setState, (error: RequestFailure) =>
      setState(error.refused?.fault ?? null),
    );
  }, [fault]);
  return state;
}

/** A seat that the server cannot open: which game it was, what happened, and the way back if there is one. */
export function LostSeat({ seat, fault }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const state = useInvitation({ seat, fault });
  const offer = typeof state === 'object' ? state : null;
  const about = seat.about ?? (offer && { ...offer, battle: offer.battle.name, opponent: offer.host });
  const fate = offer ? 'free' : state === 'invitationUsed' ? 'taken' : 'gone';
  return (
    <>
      <p class="lost-seat">
        <strong>{describeSeat(text, { game: seat.game, about: about ?? undefined })}</strong> ·{' '}
        <span class="stage">
          {fault === 'unknownKey'
            ? t(`app.online.lost.${fate}`)
            : describeServerFault(text, { fault, detail: '' })}
        </span>
        <small>{[about?.battle ?? [], describePlaying(text, seat)].flat().join(' · ')}</small>
      </p>
      {offer && (
        <a
          class="button primary"
          data-control="rejoin"
          href={invitationAddressOf(seat.invitation!)}
          onClick={promptChanged}
        >
          {t('app.online.lost.rejoin')}
        </a>
      )}
    </>
  );
}
