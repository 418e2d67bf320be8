import type { JSX } from 'preact';
import type { Reaction } from '../../rules/index.ts';
import type { Answer } from '../../table/index.ts';
import { useText } from '../language.tsx';
import { isCharacter } from '../typing.ts';

interface Props {
  readonly holder: string;
  readonly reaction: Reaction;
  readonly answer: Answer | undefined;
  /** What having no answer is called; null if it is not on offer. */
  readonly blank: string | null;
  readonly onChange: (answer: Answer | undefined) => void;
}

/** One die gives odds in tens. */
const THRESHOLDS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

export function AnswerChoice({ holder, reaction, answer, blank, onChange }: Props): JSX.Element {
  const { t } = useText();
  const usual: Answer[] =
    reaction === 'recoil' || reaction === 'reactionFire'
      ? ['ask', 'automatic']
      : ['ask', 'always', 'never', ...THRESHOLDS];
  const answers = [...new Set([...(blank === null ? [] : [undefined]), ...usual, answer])];
  const name = t(`log.standing.reaction.${reaction}`);
  const label = (each: Answer | undefined): string =>
    typeof each === 'number'
      ? t('log.standing.above', { percent: each })
      : each
        ? t(`log.standing.answer.${each}`)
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
