import type { JSX } from 'preact';
import type { Reaction } from '../../../rules/index.ts';
import type { StandingOrder } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { isCharacter } from '../../kit/typing.ts';

interface Props {
  /** The name of the army, formation or unit that the standing order is for. */
  readonly holder: string;
  readonly reaction: Reaction;
  readonly answer: StandingOrder | undefined;
  /** What having no answer is called; null if it is not on offer. */
  readonly blank: string | null;
  readonly onChange: (answer: StandingOrder | undefined) => void;
}

/** In per cent. A ten-sided die gives odds in tens. */
const THRESHOLDS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

export function AnswerChoice({ holder, reaction, answer, blank, onChange }: Props): JSX.Element {
  const { t } = useText();
  const usual: StandingOrder[] =
    reaction === 'recoil' || reaction === 'reactionFire'
      ? ['ask', 'automatic']
      : ['ask', 'always', 'never', ...THRESHOLDS];
  const answers = [...new Set([...(blank === null ? [] : [undefined]), ...usual, answer])];
  const name = t(`log.standingOrder.reaction.${reaction}`);
  const label = (each: StandingOrder | undefined): string =>
    typeof each === 'number'
      ? t('log.standingOrder.above', { percent: each })
      : each
        ? t(`log.standingOrder.answer.${each}`)
        : blank!;
  return (
    <label>
      <span>{name}</span>
      <select
        aria-label={`${name}, ${holder}`}
        data-reaction={reaction}
        data-given={answer !== undefined && answer !== 'ask'}
        value={answer ?? ''}
        // A letter would pick an answer, which is sent at once and may fire before it is noticed.
        onKeyDown={(event) => isCharacter(event) && event.preventDefault()}
        onChange={(event) => onChange(answers[event.currentTarget.selectedIndex])}
      >
        {answers.map((each) => (
          <option key={each ?? ''} value={each ?? ''}>
            {label(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
