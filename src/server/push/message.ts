import { enemyOf, SIDE_NAMES } from '../../battle/index.ts';
import type { AlertPayload } from '../../table/index.ts';
import { createText, languageOf, type Language, type Text } from '../../text/index.ts';
import { hashOf } from '../keys.ts';
import type { Alert } from '../store/push.ts';
import type { PushMessage } from './client.ts';
import type { PushContext } from './context.ts';
import { HANDLING } from './kinds.ts';

/** The longest `Topic` that RFC 8030 allows. */
const TOPIC_LENGTH = 32;
/** A scenario's id is the only long field. Cut to this length, it keeps a payload far below the limit of 4096 bytes. */
const MAX_SCENARIO_LENGTH = 40;

const texts: Partial<Record<Language, Text>> = {};

/** An alert's push message, worded from the game's present state. */
export function messageFor(
  { store, system }: PushContext,
  alert: Alert,
  deviceLanguage: string,
): PushMessage {
  const { game, side, kind, handle, madeAt } = alert;
  const { lifeMs, urgency, thread } = HANDLING[kind];
  const language = languageOf([deviceLanguage]);
  const { t } = (texts[language] ??= createText(language));
  const { scenario, turn } = store.history.ledger(game).summary;
  const name = store.seats.names(game)[SIDE_NAMES[enemyOf(side)]];
  const about = { name: name ?? '', scenario: scenario.slice(0, MAX_SCENARIO_LENGTH), turn };
  // The push service reads the topic, so it is not the handle itself.
  const topic = hashOf(`${handle} ${thread}`).slice(0, TOPIC_LENGTH);
  const payload: AlertPayload = {
    kind,
    handle,
    tag: topic,
    at: madeAt,
    language,
    title: t(`app.alerts.title.${kind}`, about),
    body: name === null ? about.scenario : t('app.alerts.body', about),
  };
  const seconds = Math.ceil((madeAt + lifeMs - system.now()) / 1000);
  return { payload: JSON.stringify(payload), seconds, urgency, topic };
}
