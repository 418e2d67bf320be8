import type { JSX } from 'preact';
import type { Objection } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import { useRulebook } from '../rulebook/index.tsx';

/** Why something is refused, with a link to the rule that says so. */
export function RefusalText({ refusal }: { refusal: Objection }): JSX.Element {
  const { t } = useText();
  const consult = useRulebook();
  const { reason, forcedMarch } = refusal;
  const rule = forcedMarch ? '4.1.3' : refusal.rule;
  return (
    <>
      {t(`refusals.reason.${reason}`)}{' '}
      {forcedMarch && `${t(`app.forced.bar.${forcedMarch.bar}`, { count: forcedMarch.distance })} `}
      {rule !== null && (
        <button class="link" data-rule={rule} aria-keyshortcuts="r" onClick={() => consult(rule)}>
          {t('app.seeRule', { rule })}
        </button>
      )}
    </>
  );
}
