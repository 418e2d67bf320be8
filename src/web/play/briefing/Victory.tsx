import type { ComponentChildren, JSX } from 'preact';
import { enemyOf, SIDE_NAMES, type Side } from '../../../battle/index.ts';
import { pointsOf, type View } from '../../../rules/index.ts';
import { describeHour } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { placeName } from './places.ts';

/** What scores, and what lead wins. */
export function Victory({ shown, side }: { shown: View; side: Side }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario, position } = shown;
  const { margin, eliminated, routed } = scenario.data.victory;
  const sides = [side, enemyOf(side)];
  const points = pointsOf(shown);
  const lead = points[side] - points[enemyOf(side)];
  const row = (what: ComponentChildren, worth: (scorer: Side) => number | string): JSX.Element => (
    <tr>
      <th scope="row">{what}</th>
      {sides.map((scorer) => (
        <td>{worth(scorer) || '–'}</td>
      ))}
    </tr>
  );

  const objectives = scenario.objectives.map(({ hex, points: worth }, index) => {
    const holder = position.control[index];
    return row(
      <>
        <b class="briefing-key" data-side={SIDE_NAMES[holder]}>
          {index + 1}
        </b>{' '}
        {placeName(text, battle, hex)}{' '}
        <small class="quiet">
          {t(holder === side ? 'app.briefing.yours' : 'app.briefing.theirs', { hex: battle.grid.name(hex) })}
        </small>
      </>,
      (scorer) => worth[scorer],
    );
  });
  const reserves = battle.formations.map(({ name, side: owner }, formation) => {
    const prices = scenario.reservePrices[formation];
    if (!prices) return null;
    const hours = prices.map(({ fromTurn }) => describeHour(text, battle, fromTurn)).join(' / ');
    return row(t('app.briefing.reserve', { name, hours }), (scorer) =>
      scorer === owner ? 0 : prices.map((price) => price.points).join('/'),
    );
  });

  return (
    <section class="briefing-victory">
      <h3>{t('app.briefing.victory')}</h3>
      <p>
        <strong>{t('app.briefing.margin', { count: margin })}</strong>{' '}
        {t(`app.briefing.lead.${lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind'}`, {
          lead: Math.abs(lead),
        })}
      </p>
      <table class="chart">
        <thead>
          <tr>
            <th scope="col">{t('app.briefing.points')}</th>
            <th scope="col">{t('app.briefing.you')}</th>
            <th scope="col">{t('app.briefing.enemy')}</th>
          </tr>
        </thead>
        <tbody>
          {objectives}
          {eliminated > 0 && row(t('app.briefing.eliminated'), () => eliminated)}
          {routed > 0 && row(t('app.briefing.routed'), () => routed)}
          {reserves}
        </tbody>
      </table>
      {objectives.length > 0 && <small class="quiet">{t('app.briefing.holding')}</small>}
    </section>
  );
}
