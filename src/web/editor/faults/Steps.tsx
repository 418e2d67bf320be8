import type { JSX } from 'preact';
import { describeArmy, listed, type Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { stepsOf, type MakingStep } from './making.ts';
import './steps.css';

function describeState(text: Text, { data }: Editing, { isDone, isNeeded, lacking }: MakingStep): string {
  if (isDone || !isNeeded) return text.t(isDone ? 'app.editor.steps.done' : 'app.editor.steps.optional');
  const armies = lacking.map((side) => describeArmy(text, data, side).the);
  return text.t('app.editor.steps.needed', { armies: listed(text, armies) });
}

/** All the steps of making a battle, each with the way to its page. */
export function Steps({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <section class="making-steps">
      <h2>{t('app.editor.steps.title')}</h2>
      <ol>
        {stepsOf(editing.data, editing.scenario).map((step) => (
          <li data-step={step.name} data-state={step.isDone ? 'done' : step.isNeeded ? 'needed' : 'optional'}>
            <button onClick={() => editing.jumpTo({ path: step.path })}>
              {t(`app.editor.steps.step.${step.name}.title`)}
            </button>
            <p>
              <strong>{describeState(text, editing, step)}</strong>{' '}
              {t(`app.editor.steps.step.${step.name}.how`)}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Under the other pages: the first thing that a game still needs. */
export function NextStep({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const step = stepsOf(editing.data, editing.scenario).find(({ isNeeded, isDone }) => isNeeded && !isDone)!;
  return (
    <p class="next-step">
      <button class="link" data-control="next-step" onClick={() => editing.jumpTo({ path: step.path })}>
        {t(`app.editor.steps.step.${step.name}.title`)}
      </button>
      {' · '}
      {describeState(text, editing, step)}
    </p>
  );
}
