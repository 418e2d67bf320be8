import type { JSX } from 'preact';
import { describeModifiers, signed } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import { percent, type Odds } from '../decisions/odds.ts';

export function OddsTable({ odds: { title, modifiers, rule, outcomes } }: { odds: Odds }): JSX.Element {
  const text = useText();
  const total = modifiers.reduce((sum, { value }) => sum + value, 0);
  const possible = outcomes.filter(({ chance }) => chance > 0).toSorted((a, b) => b.worth - a.worth);
  return (
    <section class="odds">
      <h3>{title}</h3>
      {modifiers.length > 0 && (
        <p>
          <strong>{text.t('app.odds.die', { modifier: signed(total) })}</strong>{' '}
          {describeModifiers(text, modifiers)} {rule && <RuleLink rule={rule} />}
        </p>
      )}
      <div class="bar" aria-hidden="true">
        {possible.map(({ chance, worth }) => (
          <span key={worth} data-worth={worth} style={{ flexGrow: chance }} />
        ))}
      </div>
      <ul>
        {possible.map(({ label, chance, worth }) => (
          <li key={worth} data-worth={worth}>
            <strong>{percent(text, chance)}</strong> {label}
          </li>
        ))}
      </ul>
    </section>
  );
}
