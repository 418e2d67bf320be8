import type { Battle } from '../../../battle/index.ts';
import { FormError } from '../../../record/index.ts';
import {
  readGesture,
  type ClientMessage,
  type NamedGesture,
  type OrderChange,
} from '../../../table/index.ts';
import { describeAction, type Text } from '../../../text/index.ts';
import { describeServerFault } from '../../../text/server-faults.ts';
import type { RejectedMessage } from '../../storage/seats/outbox.ts';
import type { RemoteGame } from './remote-game.ts';

/** The most items that a notice names. A whole march or army would fill a phone's screen. */
const MOST_NAMED = 3;

function shortList({ t }: Text, items: readonly string[], separator: string): string {
  const more = items.length - MOST_NAMED;
  const named = items.slice(0, MOST_NAMED).join(separator);
  return more > 0 ? t('app.online.unsent.more', { named, more }) : named;
}

function describeGesture(text: Text, battle: Battle, named: NamedGesture): string {
  try {
    const gesture = readGesture(battle, named);
    if ('action' in gesture) return describeAction(text, battle, gesture.action);
    if (!('actions' in gesture)) return text.t(`app.online.unsent.${gesture.kind}`);
    return shortList(
      text,
      gesture.actions.map((action) => describeAction(text, battle, action)),
      ' ',
    );
  } catch (error) {
    if (error instanceof FormError) return text.t('app.online.unsent.action');
    throw error;
  }
}

function describeChange(
  text: Text,
  battle: Battle,
  { part, holders, reaction, answer }: OrderChange,
): string {
  const { t } = text;
  const names = holders.map((holder) => battle[part].find(({ id }) => id === holder)?.name ?? holder);
  const blank = part === 'units' ? t('app.standingOrders.asFormation') : t('log.standingOrder.answer.ask');
  return t('app.online.unsent.change', {
    holders: shortList(text, names, ', '),
    reaction: t(`log.standingOrder.reaction.${reaction}`),
    answer:
      typeof answer === 'number'
        ? t('log.standingOrder.above', { percent: answer })
        : answer
          ? t(`log.standingOrder.answer.${answer}`)
          : blank,
  });
}

/** Says that a message of the outbox had no effect, and what it was. */
export function describeUnsent(text: Text, battle: Battle, message: ClientMessage): string {
  const { t } = text;
  if (message.type === 'say') return t('app.online.unsent.say', { text: message.text });
  if (message.type === 'changeOrder') return describeChange(text, battle, message.change);
  if (message.type === 'away') return t('app.away.notChanged');
  if (message.type !== 'play') return t('app.online.unsent.orders');
  return t('app.online.unsent.play', { action: describeGesture(text, battle, message.gesture) });
}

export function describeRejected(text: Text, game: RemoteGame, rejected: RejectedMessage): string {
  return `${describeUnsent(text, game.received!.view.battle, rejected.message)} ${describeServerFault(text, rejected)}`;
}
