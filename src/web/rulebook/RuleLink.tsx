import type { JSX } from 'preact';
import { useText } from '../kit/language.tsx';
import { useRulebook } from './index.tsx';

/** Opens the rulebook at the rule behind a caption or a roll. */
export function RuleLink({ rule }: { rule: string }): JSX.Element {
  const { t } = useText();
  const openRulebook = useRulebook();
  return (
    <button class="link" data-cites={rule} onClick={() => openRulebook(rule)}>
      {t('app.citeRule', { rule })}
    </button>
  );
}
