import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSettings } from '../../../battle/editions.ts';
import { valueAt } from '../../../battle/faults.ts';
import {
  isFirstEdition,
  ownSettingsOf,
  RULE_OPTIONS,
  standingOf,
  STANDINGS,
  withChartStandings,
  withEdition,
  type BattleData,
  type Edition,
  type RuleName,
} from '../../../battle/index.ts';
import { useText } from '../../kit/language.tsx';
import { declineOffer } from '../../storage/battles/edition-offer.ts';
import type { Editing } from '../common/editing.ts';
import { capitalised } from '../tables/battle-forms.ts';
import { describeFigures } from './figures.ts';

interface Props {
  readonly editing: Editing;
  readonly name: RuleName;
  readonly edition: Edition | 'own';
}

/** One option: each edition's value in a sentence, and the owner's figures if he has any. */
export function RuleChoice({ editing, name, edition }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { standard, data, replace, jumpTo } = editing;
  const { rule, settings } = RULE_OPTIONS[name];
  const figures = settings.filter(({ path }) => !path.startsWith('rules.'));
  const claims = settings.map(({ path }) => standingOf(standard.data, `charts.${path}`));
  const bestStanding = STANDINGS.find((standing) => claims.includes(standing))!;
  // The battle as it was with the owner's figures: they stay a choice for as long as the page is open.
  const [former, setFormer] = useState<BattleData | null>(null);
  const withOwn = edition === 'own' ? data : former;

  const choose = (chosen: Edition): void => {
    const own = ownSettingsOf(data, name);
    const next = withChartStandings(standard.data, withEdition(data, chosen, [name]));
    const line = t('app.editor.rules.replaced', { figures: describeFigures(text, data, own) });
    if (edition === 'own') setFormer(data);
    if (chosen === 'first' && isFirstEdition(next)) declineOffer(data.id);
    replace(next, own.length > 0 ? { line, back: 'takeBack' } : undefined);
  };
  const restore = ({ charts }: BattleData): void =>
    void replace(withSettings(data, settings, ({ path }) => valueAt(charts, path.split('.'))));
  const showFigures = (): void => {
    const { path } = ownSettingsOf(data, name).at(0) ?? figures[0];
    const keys = ['charts', ...path.split('.')];
    jumpTo({ path: Array.isArray(valueAt(data, keys)) ? [...keys, 0] : keys });
  };
  const choice = (value: Props['edition'], onChoose: () => void, words: ComponentChildren): JSX.Element => (
    <label key={value}>
      <input type="radio" name={name} value={value} checked={edition === value} onChange={onChoose} />
      <span>{words}</span>
    </label>
  );

  return (
    <fieldset class="rule-choice" data-rule={name}>
      <legend>
        <span class="rule-number">{rule}</span> {t(`app.editor.rules.option.${name}.title`)}
      </legend>
      {(['first', 'second'] as const).map((each) => {
        const standing = each === 'first' ? 'reconstructed' : bestStanding;
        return choice(
          each,
          () => choose(each),
          <>
            <b>{t(`app.editor.edition.name.${each}`)}</b> <small>{t(`terms.standing.${standing}`)}</small>{' '}
            <span>{t(`app.editor.rules.option.${name}.${each}`)}</span>
          </>,
        );
      })}
      {withOwn &&
        choice(
          'own',
          () => restore(withOwn),
          <>
            <b>{t('app.editor.edition.name.own')}</b>{' '}
            <span>{capitalised(describeFigures(text, withOwn, figures))}.</span>
          </>,
        )}
      {figures.length > 0 && (
        <button data-control="show-figures" onClick={showFigures}>
          {t('app.editor.rules.showFigures')}
        </button>
      )}
    </fieldset>
  );
}
