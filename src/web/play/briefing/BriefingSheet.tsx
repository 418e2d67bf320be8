import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { SIDE_NAMES, type Side } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { Briefing } from './Briefing.tsx';
import { TurnOff } from './TurnOff.tsx';

interface Props {
  readonly shown: View;
  readonly side: Side;
  readonly onClose: () => void;
}

/** The briefing before a side's first order. It lies on the map, and leaves the prompt and its buttons in use. */
export function BriefingSheet({ shown, side, onClose }: Props): JSX.Element {
  const { t } = useText();
  const heading = useId();
  const name = SIDE_NAMES[side];
  return (
    // A new element for each side, so that the second reader starts from the top.
    <section key={side} class="briefing-sheet" data-side={name} aria-labelledby={heading}>
      <header aria-live="polite">
        <h2 id={heading}>{t(`app.briefing.for.${name}`)}</h2>
        <button data-briefing="close" onClick={onClose}>
          {t('app.briefing.toMap')}
        </button>
      </header>
      <div class="briefing-body" tabIndex={0}>
        <Briefing shown={shown} side={side} />
        <p class="briefing-foot">
          {t('app.briefing.again')} <TurnOff />
        </p>
      </div>
    </section>
  );
}
