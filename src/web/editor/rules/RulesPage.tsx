import isEqual from 'fast-deep-equal';
import type { JSX } from 'preact';
import { editionOf, mergeEdition, RULE_NAMES, STANDINGS, type Edition } from '../../../battle/index.ts';
import { useText } from '../../kit/language.tsx';
import { declineOffer } from '../../storage/battles/edition-offer.ts';
import type { Editing } from '../common/editing.ts';
import { RuleChoice } from './RuleChoice.tsx';
import './rules.css';
import { takeEdition } from './take-edition.ts';

/** The options of the series rules, one by one or all at once. */
export function RulesPage({ editing }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { standard, data } = editing;
  const editions = RULE_NAMES.map((name) => editionOf(data, name));
  const tally = (['first', 'second', 'own'] as const).flatMap((edition) => {
    const count = editions.filter((each) => each === edition).length;
    return count > 0 ? t(`app.editor.rules.tally.${edition}`, { count }) : [];
  });
  const wouldChange = (edition: Edition): boolean =>
    !isEqual(mergeEdition(standard.data, data, edition).data.charts, data.charts);
  const take = (edition: Edition): void => {
    if (edition === 'first') declineOffer(data.id);
    takeEdition(text, editing, edition);
  };
  return (
    <div class="editor-report editor-rules">
      <section>
        <h2>{t('app.editor.rules.title')}</h2>
        <p class="quiet">{t('app.editor.rules.intro')}</p>
        <p data-tally>{t('app.editor.rules.plays', { tally: tally.join(', ') })}</p>
        <div class="tabs">
          {(['second', 'first'] as const).map((edition) => (
            <button
              class={edition === 'second' ? 'primary' : undefined}
              data-control={`take-${edition}`}
              disabled={!wouldChange(edition)}
              onClick={() => take(edition)}
            >
              {t(`app.editor.edition.take.${edition}`)}
            </button>
          ))}
        </div>
        <p class="quiet hint">{t('app.editor.rules.keeps')}</p>
      </section>
      {RULE_NAMES.map((name, index) => (
        <RuleChoice key={name} editing={editing} name={name} edition={editions[index]} />
      ))}
      <ul class="standings quiet">
        {STANDINGS.map((standing) => (
          <li>
            <b>{t(`terms.standing.${standing}`)}</b> — {t(`app.reference.standing.${standing}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
