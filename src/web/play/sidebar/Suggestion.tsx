import type { JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { rationaleOf } from '../../../ai/index.ts';
import type { Hex } from '../../../battle/index.ts';
import {
  decisionOf,
  declaredAttack,
  hexesOnMap,
  profileOf,
  type Action,
  type Attack,
  type View,
} from '../../../rules/index.ts';
import { describeAction } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import type { Opponent } from '../computer/use-computer.ts';
import { dutyCaptions } from '../decisions/attack.ts';
import { act, type DecisionContext, type Response } from '../decisions/offer.ts';
import { SeekContext } from '../map/hex-links.tsx';
import './computer.css';

interface Props {
  readonly context: DecisionContext;
  readonly opponent: Opponent;
  readonly respond: (response: Response) => void;
  readonly onHighlight: (hexes: readonly Hex[]) => void;
}

/** The attack that an action would declare in the combat step. */
function attackBy(view: View, action: Action | null | undefined): Attack | null {
  const declares = action?.type === 'shock' && decisionOf(view)!.kind === 'combat';
  return declares ? declaredAttack(view, action.units, action.target) : null;
}

function hexesIn(view: View, action: Action): Hex[] {
  const units =
    'units' in action
      ? action.units
      : 'unit' in action
        ? [action.unit]
        : 'groups' in action
          ? action.groups
          : [];
  return [
    ...hexesOnMap(view, units),
    ...('to' in action ? [action.to] : []),
    ...('target' in action ? [action.target] : []),
    ...(attackBy(view, action)?.others ?? []),
    ...('path' in action ? action.path : []),
  ];
}

/** Whether advice now could give away a division pair, or a status not yet shown, to an enemy at the same screen. */
export function restsOnSecrets(shown: View): boolean {
  return (
    decisionOf(shown)?.kind === 'pick' || (shown.play.activation !== null && !profileOf(shown).statusFirst)
  );
}

/** What the computer would do in the deciding player's place. It lapses when the game moves on. */
export function Suggestion({ context, opponent, respond, onHighlight }: Props): JSX.Element {
  const { view, shown, side, text } = context;
  const { t } = text;
  const [asked, setAsked] = useState<{ at: View; action: Action | null } | null>(null);
  const current = asked?.at === shown ? asked : null;
  const action = current?.action;
  const attack = attackBy(view, action);
  const advice = useRef<HTMLDivElement>(null);
  const seek = useContext(SeekContext);
  useEffect(() => {
    if (!action) return;
    for (const show of [onHighlight, seek]) show(hexesIn(view, action));
    advice.current!.scrollIntoView({ block: 'nearest' });
  }, [action]);

  const ask = (): void => {
    promptChanged();
    setAsked({ at: shown, action: null });
    void opponent
      .advise(side)
      .then((answer) =>
        setAsked((latest) => (latest?.at === shown ? { at: shown, action: answer } : latest)),
      );
  };
  return (
    <div class="suggestion" ref={advice} aria-live="polite">
      {action ? (
        <>
          <p>
            <strong>{describeAction(text, view.battle, action)}</strong>{' '}
            {t(`app.computer.why.${rationaleOf(view, side, action)}`)}{' '}
            {attack && dutyCaptions(context, attack).map((caption) => caption.text)}
          </p>
          <button data-control="follow-advice" onClick={() => respond(act(action))}>
            {t('app.computer.playIt')}
          </button>
        </>
      ) : (
        <button data-control="suggest" disabled={current !== null} onClick={ask}>
          {t(current ? 'app.computer.pondering' : 'app.computer.suggest')}
        </button>
      )}
    </div>
  );
}
