import type { Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { describeEvent, type Text } from '../../../text/index.ts';
import type { FailedCheck, Counts } from './verdict.ts';

export function describeFailedCheck(text: Text, battle: Battle, failedCheck: FailedCheck): string {
  const line = (event: GameEvent | undefined): string => {
    if (!event) return '—';
    const { text: words, detail } = describeEvent(text, battle, event);
    return detail ? `${words} (${detail})` : words;
  };
  return text.t(`app.dice.failedCheck.${failedCheck.kind}`, {
    ...('turn' in failedCheck && { turn: failedCheck.turn }),
    ...(failedCheck.kind === 'die' && { shown: line(failedCheck.shown), due: line(failedCheck.due) }),
  });
}

export function describeCounts({ t }: Text, { dice, draws }: Counts): Record<keyof Counts, string> {
  return { dice: t('app.dice.dice', { count: dice }), draws: t('app.dice.draws', { count: draws }) };
}
