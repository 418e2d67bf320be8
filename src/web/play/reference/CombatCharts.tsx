import type { JSX } from 'preact';
import { FIRE_RESULTS, SHOCK_RESULTS, type View } from '../../../rules/index.ts';
import { trueMinus } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { Chart, type ChartRow } from './Chart.tsx';

const SHOCK_MODIFIERS = ['rear', 'frontAndRear', 'cavalryOnSquare', 'othersOnSquare', 'fromVillage'] as const;

export function CombatCharts({ shown: { battle } }: { shown: View }): JSX.Element {
  const { t } = useText();
  const { fire, shock } = battle.charts;
  const modifier = (heading: string, path: string): ChartRow => [
    heading,
    <Value battle={battle} path={`charts.${path}`} adds />,
  ];
  /** `floors` holds the lowest total of each result but the first. */
  const bands = (chart: string, results: readonly string[], floors: readonly number[]): ChartRow[] =>
    results.map((result, index) => {
      const [from, to] = [floors[index - 1], floors[index] - 1].map((total) => trueMinus(String(total)));
      const span = index === 0 ? 'atMost' : index === floors.length ? 'atLeast' : 'between';
      return [
        result,
        <Value battle={battle} path={`charts.${chart}.bands`}>
          {t(`app.reference.band.${span}`, { from, to })}
        </Value>,
      ];
    });

  return (
    <div class="charts">
      <Chart
        title={t('app.reference.fire.results')}
        rows={bands(
          'fire',
          FIRE_RESULTS.map((result) => t(`terms.fireResult.${result}`)),
          [fire.bands.test, fire.bands.loss],
        )}
      />
      <Chart
        title={t('app.reference.fire.modifiers')}
        rows={[
          modifier(t('terms.modifier.square'), 'fire.square'),
          modifier(t('terms.modifier.counterBattery'), 'fire.counterBattery'),
          ...fire.ranges.map(({ from }, index) =>
            modifier(t('app.reference.fire.range', { from }), `fire.ranges.${index}.modifier`),
          ),
        ]}
      />
      <Chart
        title={t('app.reference.shock.results')}
        rows={bands(
          'shock',
          SHOCK_RESULTS.map((result) => t(`terms.shockResult.${result}`)),
          [shock.bands.repulse, shock.bands.success, shock.bands.breakthrough],
        )}
      />
      <Chart
        title={t('app.reference.tests.title')}
        rows={[
          modifier(t('app.reference.tests.closeSquare'), 'charge.closeSquare'),
          modifier(t('app.reference.tests.rallyRouted'), 'rally.routed'),
          modifier(t('app.reference.tests.rallyCommander'), 'rally.commander'),
        ]}
      />
      <Chart
        title={t('app.reference.shock.ratios')}
        rows={[
          ...shock.ratios.map(({ attack, defence }, index) =>
            modifier(`${attack}:${defence}`, `shock.ratios.${index}.modifier`),
          ),
          modifier(t('app.reference.shock.worse'), 'shock.worstRatio'),
        ]}
      />
      <Chart
        title={t('app.reference.shock.modifiers')}
        rows={[
          ...SHOCK_MODIFIERS.map((name) =>
            modifier(t(`app.reference.shock.modifier.${name}`), `shock.${name}`),
          ),
          ...(battle.rules.openFlank === 0
            ? []
            : [modifier(t('app.reference.shock.openFlank'), 'shock.openFlank')]),
          modifier(t('app.reference.shock.heavy'), 'charge.heavy'),
          modifier(t('app.reference.shock.light'), 'charge.light'),
        ]}
      />
    </div>
  );
}
