import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dispatchOf, SIDE_NAMES, SIDES, turnsOf, type Side } from '../../../battle/index.ts';
import { isOver, type View } from '../../../rules/index.ts';
import { describeHour, describeSide, wordingIn } from '../../../text/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { Briefing } from './Briefing.tsx';

/** The history that the dispatches have told so far; all of it once the game is over. */
function Chronicle({ shown }: { shown: View }): JSX.Element | null {
  const text = useText();
  const { battle, scenario, position } = shown;
  const lines = turnsOf(scenario.data).flatMap((turn) => {
    const dispatch = turn <= position.turn || isOver(shown) ? dispatchOf(battle.data, turn) : undefined;
    if (dispatch === undefined) return [];
    return (
      <li>
        <strong>{describeHour(text, battle, turn)}</strong> {wordingIn(text, dispatch)}
      </li>
    );
  });
  if (lines.length === 0) return null;
  return (
    <section class="briefing-chronicle">
      <h3>{text.t('app.briefing.chronicle')}</h3>
      <ul>{lines}</ul>
    </section>
  );
}

interface Props {
  readonly shown: View;
  readonly first: Side;
  readonly onClose: () => void;
}

/** The briefing, asked for from the menu. It holds no secret, so either side's can be read. */
export function BriefingDialog({ shown, first, onClose }: Props): JSX.Element {
  const text = useText();
  const [side, setSide] = useState(first);
  return (
    <Dialog name="briefing-dialog" title={text.t('app.briefing.title')} onClose={onClose}>
      <div class="tabs">
        {SIDES.map((each) => (
          <button aria-pressed={each === side} onClick={() => setSide(each)}>
            {describeSide(text, each)}
          </button>
        ))}
      </div>
      <div data-side={SIDE_NAMES[side]}>
        <Briefing shown={shown} side={side} />
        <Chronicle shown={shown} />
      </div>
    </Dialog>
  );
}
