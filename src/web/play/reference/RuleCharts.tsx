import type { JSX } from 'preact';
import type { View } from '../../../rules/index.ts';
import { describeSetting } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { Chart, type ChartRow } from './Chart.tsx';

/** Each series rule that a battle may switch on, and whether this one does. */
export function RuleCharts({ shown: { battle } }: { shown: View }): JSX.Element {
  const text = useText();
  const switches = Object.entries(battle.rules).filter(([, value]) => typeof value === 'boolean');
  return (
    <Chart
      title={text.t('app.reference.options')}
      rows={switches.map(([name, isOn]): ChartRow => [
        describeSetting(text, `rules.${name}`),
        <Value battle={battle} path={`charts.rules.${name}`}>
          {text.t(isOn ? 'app.reference.yes' : 'app.reference.no')}
        </Value>,
      ])}
    />
  );
}
