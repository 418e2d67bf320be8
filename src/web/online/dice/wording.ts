import type { Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { describeEvent, type Text } from '../../../text/index.ts';
import type { Breach, Counts } from './verdict.ts';

export function describeBreach(text: Text, battle: Battle, breach: Breach): string {
  const line = (event: GameEvent | undefined): string => {
    if (!event) return '—';
    const { text: words, detail } = describeEvent(text, battle, event);
    return detail ? `${words} (${detail})` : words;
  };
  return text.t(`app.dice.breach.${breach.kind}`, {
    ...('turn' in breach && { turn: breach.turn }),
    ...(breach.kind === 'die' && { shown: line(breach.shown), due: line(breach.due) }),
  });
}

export function describeCounts({ t }: Text, { dice, draws }: Counts): Record<keyof Counts, string> {
  return { dice: t('app.dice.dice', { count: dice }), draws: t('app.dice.draws', { count: draws }) };
}
