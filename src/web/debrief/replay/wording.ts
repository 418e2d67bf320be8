import { describeHour, type Text } from '../../../text/index.ts';
import type { Moment } from './moments.ts';

export function describeTurn(text: Text, { turn, view }: Pick<Moment, 'turn' | 'view'>): string {
  if (turn === null) return text.t('app.step.deploy');
  return text.t('app.turn', { turn, hour: describeHour(text, view.battle, turn) });
}
