import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { PASS } from '../../rules/index.ts';
import { describeSide } from '../../text/index.ts';
import { finalityOf } from '../decisions/finality.ts';
import { forgone, idleWarning, mayEndActivation, passing } from '../decisions/idleness.ts';
import { act } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import { useNoting } from './noting.tsx';
import type { Session } from './use-session.ts';

const END = { kind: 'endActivation' } as const;

interface Props {
  readonly session: Session;
  readonly onScore: () => void;
  readonly children: ComponentChildren;
}

/** The buttons that answer the prompt, always in the same place. */
export function Controls({ session, onScore, children }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const noting = useNoting();
  const { side, deciding, undoer, respond } = session;

  const { choices = [], pass } = deciding?.offer ?? {};
  const mayEnd = deciding !== null && mayEndActivation(deciding.desk);
  const answer = choices.find(({ minor }) => !minor);
  const end = (): void => {
    const warning = idleWarning(deciding!.desk);
    if (warning) respond(warning);
    else session.endActivation();
  };
  const loss = mayEnd ? forgone(deciding.desk) : null;
  const finals = useMemo(
    () =>
      [END, act(PASS), ...choices.map(({ response }) => response)].map(
        (response) => deciding !== null && finalityOf(deciding.desk, response, deciding.orders) === 'final',
      ),
    [deciding],
  );
  const marked = (final: boolean): { 'data-final'?: ''; title?: string } =>
    final ? { 'data-final': '', title: t('app.controls.final') } : {};

  return (
    <footer class="controls" data-side={side === null ? undefined : SIDE_NAMES[side]}>
      {children}
      <div class="choices">
        {choices.map(({ id, label, response, hexes, minor, key }, place) => (
          <button
            key={id}
            class={minor ? undefined : 'primary'}
            data-choice={id}
            aria-keyshortcuts={[key, id === answer?.id && 'a'].filter(Boolean).join(' ') || undefined}
            onClick={() => respond(response)}
            {...marked(finals[place + 2])}
            {...noting(hexes)}
          >
            {label}
          </button>
        ))}
        {side === null && (
          <button class="primary" onClick={onScore}>
            {t('app.score.final')}
          </button>
        )}
      </div>
      <div class="steps">
        <button
          data-control="undo"
          aria-keyshortcuts="Control+z"
          disabled={undoer === null}
          onClick={session.undo}
        >
          {t('app.controls.undo')}
          {undoer !== null && undoer !== side && <small>{describeSide(text, undoer)}</small>}
        </button>
        {pass && (
          <button
            data-control="pass"
            aria-keyshortcuts="f"
            onClick={() => respond(passing(deciding!.desk))}
            {...marked(finals[1])}
          >
            {pass}
          </button>
        )}
        {mayEnd && (
          <button data-control="end" aria-keyshortcuts="Shift+f" onClick={end} {...marked(finals[0])}>
            {t('app.controls.endActivation')}
            {loss && <small>{t(`app.controls.forgoes.${loss}`)}</small>}
          </button>
        )}
      </div>
      <p class="key">{t('app.controls.final')}</p>
    </footer>
  );
}
