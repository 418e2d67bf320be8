import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { ACTED, isMarked, PASS, shockOptions, TESTED } from '../../rules/index.ts';
import { describeSide } from '../../text/index.ts';
import { isFinal } from '../decisions/foresight.ts';
import { act, refused, type Desk, type Response } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import { useNoting } from './noting.ts';
import type { Session } from './use-session.ts';

function cannotBeUndone(desk: Desk, response: Response): boolean {
  if (response.kind !== 'act') return false;
  const { action } = response;
  // A test is offered even to a unit that turns out to need none; its mark must not tell which.
  return action.type === 'test' || (!refused(desk, action) && isFinal(desk.view, desk.side, action));
}

/** What ending the activation now would throw away. */
function forgone({ shown }: Desk): 'attacks' | 'everything' | null {
  if (shockOptions(shown).length > 0) return 'attacks';
  return shown.play.activation!.units.some((unit) => isMarked(shown, unit, ACTED | TESTED))
    ? null
    : 'everything';
}

/** The buttons that answer the prompt, always in the same place. */
export function Controls({ session, onScore }: { session: Session; onScore: () => void }): JSX.Element {
  const text = useText();
  const { t } = text;
  const noting = useNoting();
  const { shown, side, deciding, undoer, respond } = session;
  const { activation, attack } = shown.play;
  const { choices = [], pass } = deciding?.offer ?? {};
  const mayEnd = deciding !== null && activation !== null && attack === null && activation.kind !== 'salvo';
  const loss = mayEnd ? forgone(deciding.desk) : null;
  const finals = useMemo(
    () =>
      [act(PASS), ...choices.map(({ response }) => response)].map(
        (response) => deciding !== null && cannotBeUndone(deciding.desk, response),
      ),
    [deciding],
  );
  const marked = (final: boolean): { 'data-final'?: ''; title?: string } =>
    final ? { 'data-final': '', title: t('app.controls.final') } : {};

  return (
    <footer class="controls" data-side={side === null ? undefined : SIDE_NAMES[side]}>
      <div class="choices">
        {choices.map(({ id, label, response, hexes }, place) => (
          <button
            key={id}
            class="primary"
            data-choice={id}
            onClick={() => respond(response)}
            {...marked(finals[place + 1])}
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
        <button data-control="undo" disabled={undoer === null} onClick={session.undo}>
          {t('app.controls.undo')}
          {undoer !== null && undoer !== side && <small>{describeSide(text, undoer)}</small>}
        </button>
        {pass && (
          <button data-control="pass" onClick={() => respond(act(PASS))} {...marked(finals[0])}>
            {pass}
          </button>
        )}
        {mayEnd && (
          <button data-control="end" onClick={session.endActivation} {...marked(true)}>
            {t('app.controls.endActivation')}
            {loss && <small>{t(`app.controls.forgoes.${loss}`)}</small>}
          </button>
        )}
      </div>
      <p class="key">{t('app.controls.final')}</p>
    </footer>
  );
}
