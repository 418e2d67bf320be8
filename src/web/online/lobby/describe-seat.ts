import type { Origin } from '../../../table/index.ts';
import type { Text } from '../../../text/index.ts';
import type { HeldSeat } from '../../storage/seats/held-seats.ts';
import { armiesOfSeat } from '../../storage/seats/seat-armies.ts';

/** Enough of a game's id to tell two rows apart. */
const SHORT_ID = 8;

/** Names a game from what this browser has stored, for when the server cannot say. */
export function describeSeat({ t }: Text, { game, about }: Pick<HeldSeat, 'game' | 'about'>): string {
  if (!about) return t('app.online.lost.game', { id: game.slice(0, SHORT_ID) });
  const { scenario, opponent } = about;
  return opponent ? `${scenario} ${t('app.online.against', { name: opponent })}` : scenario;
}

/** Which army a seat leads, by what this browser has noted. */
export function describePlaying(text: Text, seat: HeldSeat): string {
  return text.forArmies(armiesOfSeat(seat)).t(`app.online.playing.${seat.side}`);
}

/** Whom a game with a free seat waits for. */
export function describeWait({ t }: Text, { offeredTo }: Origin): string {
  return offeredTo === null
    ? t('app.online.waitingForSeat')
    : t('app.online.rematch.awaited', { name: offeredTo });
}

export function describeWithdrawal({ t }: Text, { isRematch }: Origin): string {
  return t(isRematch ? 'app.online.withdrawn.offer' : 'app.online.withdrawn.invitation');
}
