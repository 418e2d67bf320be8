import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { PASS } from '../../../rules/index.ts';
import { describeSide } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import {
  wastedByEnding,
  idleWarning,
  endsMovement,
  mayEndActivation,
  endStepResponse,
} from '../decisions/end-activation.ts';
import { finalityOf } from '../decisions/finality.ts';
import { act, select } from '../decisions/offer.ts';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';
import type { Session } from '../session/session.ts';

const END = { kind: 'endActivation' } as const;

interface Props {
  readonly session: Session;
  readonly onScore: () => void;
  readonly children: ComponentChildren;
}

/** Whether the button clicked is more than half scrolled out of its list, so that the player cannot have read it. */
function isOnSliver({ currentTarget, detail }: MouseEvent): boolean {
  const button = currentTarget as HTMLElement;
  const [own, list] = [button, button.parentElement!].map((each) => each.getBoundingClientRect());
  const seen = Math.min(own.bottom, list.bottom) - Math.max(own.top, list.top);
  return detail > 0 && seen < Math.min(own.height / 2, list.height - 1);
}

/** The buttons that answer the prompt, always in the same place. */
export function Controls({ session, onScore, children }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const highlighting = useHighlighting();
  const { side, deciding, undoer, respond } = session;

  const { choices = [], pass } = deciding?.offer ?? {};
  const mayEnd = deciding !== null && mayEndActivation(deciding.context);
  const answer = choices.find(({ minor }) => !minor);
  const seek = useContext(SeekContext);
  /**
   * Shows any new oversight in place of ending, and returns whether it did. `warned` adds the idle warning,
   * so that one more press answers both.
   */
  const stops = (gesture: 'pass' | 'end', warned: boolean): boolean => {
    const { context, pointOut } = deciding!;
    const hexes = (endsMovement(context, gesture) && pointOut?.()) || [];
    if (hexes.length === 0) return false;
    promptChanged();
    respond(select({ stopped: true, warned, made: context.selection.made }));
    seek(hexes);
    return true;
  };
  const end = (): void => {
    const warning = idleWarning(deciding!.context);
    if (stops('end', warning !== null)) return;
    if (warning) respond(warning);
    else session.endActivation();
  };
  const endStep = (): void => {
    const response = endStepResponse(deciding!.context);
    if (!stops('pass', response.kind === 'select')) respond(response);
  };
  const loss = mayEnd ? wastedByEnding(deciding.context) : null;
  const finals = useMemo(
    () =>
      [END, act(PASS), ...choices.map(({ response }) => response)].map(
        (response) =>
          deciding !== null && finalityOf(deciding.context, response, deciding.orders) === 'final',
      ),
    [deciding],
  );
  const marked = (final: boolean): { 'data-final'?: ''; title?: string } =>
    final ? { 'data-final': '', title: t('app.controls.final') } : {};

  return (
    <footer class="controls" data-side={side === null ? undefined : SIDE_NAMES[side]}>
      {children}
      <div class="choices">
        {choices.map(({ id, label, response, hexes, minor, key }, index) => (
          <button
            key={id}
            class={minor ? undefined : 'primary'}
            data-choice={id}
            aria-keyshortcuts={[key, id === answer?.id && 'a'].filter(Boolean).join(' ') || undefined}
            onClick={(click) =>
              isOnSliver(click) ? click.currentTarget.scrollIntoView({ block: 'nearest' }) : respond(response)
            }
            {...marked(finals[index + 2])}
            {...highlighting(hexes)}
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
          <button data-control="pass" aria-keyshortcuts="f" onClick={endStep} {...marked(finals[1])}>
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
