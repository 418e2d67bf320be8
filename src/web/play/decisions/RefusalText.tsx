import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import { useRulebook } from '../../rulebook/index.tsx';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import type { DetailedRefusal } from './offer.ts';

/** Why something is refused, with a link to the rule that says so. */
export function RefusalText({ refusal }: { refusal: DetailedRefusal }): JSX.Element {
  const { t } = useText();
  const consult = useRulebook();
  const { reason, rule, forcedMarch } = refusal;
  return (
    <>
      {t(`refusals.reason.${reason}`)}{' '}
      {rule !== null && (
        <button class="link" data-rule={rule} aria-keyshortcuts="r" onClick={() => consult(rule)}>
          {t('app.seeRule', { rule })}
        </button>
      )}
      {forcedMarch && (
        <span class="aside">
          {' '}
          {t(`app.forced.bar.${forcedMarch.bar}`, { count: forcedMarch.distance })} <RuleLink rule="4.1.3" />
        </span>
      )}
    </>
  );
}
