import type { JSX } from 'preact';
import type { Refusal } from '../../rules/index.ts';
import { useText } from '../language.tsx';
import { useRulebook } from '../rulebook/index.tsx';

/** Why something is refused, with a link to the rule that says so. */
export function RefusalText({ refusal: { reason, rule } }: { refusal: Refusal }): JSX.Element {
  const { t } = useText();
  const consult = useRulebook();
  return (
    <>
      {t(`refusals.reason.${reason}`)}{' '}
      {rule !== null && (
        <button class="link" data-rule={rule} aria-keyshortcuts="r" onClick={() => consult(rule)}>
          {t('app.seeRule', { rule })}
        </button>
      )}
    </>
  );
}
