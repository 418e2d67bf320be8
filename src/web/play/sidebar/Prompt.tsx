import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FRENCH, SIDE_NAMES, type Battle, type Marker } from '../../../battle/index.ts';
import { decisionOf, type Decision } from '../../../rules/index.ts';
import { describeMarker, describePrompt } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { RefusalText } from '../decisions/RefusalText.tsx';
import type { Session } from '../session/session.ts';

const OWN_STEPS = ['deploy', 'orders', 'pick', 'status', 'fire', 'move', 'salvo', 'commander'] as const;

/** Every other decision belongs to the combat step. */
function stepOf({ kind }: Decision): (typeof OWN_STEPS)[number] | 'combat' {
  return OWN_STEPS.find((step) => step === kind) ?? 'combat';
}

/** The marker in words. All but its name is in spans, which a phone hides. */
function MarkerInPlay({ battle, marker }: { battle: Battle; marker: Marker }): JSX.Element {
  const { name } = battle.markers[marker];
  const words = describeMarker(useText(), battle, marker);
  const at = words.lastIndexOf(name);
  return (
    <>
      <span class="kind">{words.slice(0, at)}</span>
      {name}
      <span class="kind">{words.slice(at + name.length)}</span> ·{' '}
    </>
  );
}

export function Prompt({ session }: { session: Session }): JSX.Element {
  const text = useText();
  const { shown, side, deciding, refusal, waiting } = session;
  const decision = decisionOf(shown);
  const { who, what } = describePrompt(text, shown, side ?? FRENCH);
  const { activation } = shown.play;
  const warning = deciding?.offer.warning;
  const prompt = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (refusal ?? warning) prompt.current!.scrollIntoView({ block: 'nearest' });
  }, [refusal, warning]);

  return (
    <section
      class="prompt"
      ref={prompt}
      data-side={side === null ? undefined : SIDE_NAMES[side]}
      data-decision={decision?.kind ?? 'over'}
    >
      <div class="question" aria-live="polite" aria-atomic="true">
        {decision && (
          <h2>
            <span class="who">{who}</span>{' '}
            <span class="stage">
              {activation && <MarkerInPlay battle={shown.battle} marker={activation.marker} />}
              {text.t(`app.step.${stepOf(decision)}`)}
            </span>
          </h2>
        )}
        <p class="what">{waiting ?? deciding?.offer.question ?? what}</p>
        {deciding?.atOdds && <p class="hint at-odds">{text.t('app.standingOrders.atOdds')}</p>}
      </div>
      {(refusal ?? warning) ? (
        <p class="alert" role="alert">
          {refusal ? <RefusalText refusal={refusal} /> : warning}
        </p>
      ) : (
        deciding && <p class="hint">{deciding.offer.hint}</p>
      )}
    </section>
  );
}
