import type { JSX } from 'preact';
import { HEXSIDES, MOVER_NAMES, ROADS, TERRAINS } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { Value } from '../../kit/Value.tsx';
import { Chart, type ChartRow } from './Chart.tsx';

const EFFECTS = ['fire', 'shock', 'blocksSight', 'charge', 'square'] as const;
const COLUMNS = [...MOVER_NAMES, ...EFFECTS];

export function TerrainCharts({ shown: { battle } }: { shown: View }): JSX.Element {
  const { t } = useText();
  const row = (heading: string, path: string, entry: object, extra: boolean): ChartRow => [
    heading,
    ...COLUMNS.map(
      (column) =>
        column in entry && (
          <Value
            battle={battle}
            path={`charts.${path}.${column}`}
            adds={extra || column === 'fire' || column === 'shock'}
          />
        ),
    ),
  ];
  const { terrain, hexsides, slope, movement } = battle.charts;
  const { forcedMarch, forcedMarchRate, forcedMarchDistance } = battle.rules;
  const commanderRoad: ChartRow = [
    t('app.reference.movement.commanderRoad'),
    <Value battle={battle} path="charts.movement.commanderRoad" />,
  ];
  const forcedMarchRows: ChartRow[] = [
    [
      t('app.reference.movement.forcedMarchRate'),
      <Value battle={battle} path="charts.movement.forcedMarchRate">{`× ${forcedMarchRate}`}</Value>,
    ],
    [
      t('app.reference.movement.forcedMarchDistance'),
      <Value battle={battle} path="charts.movement.forcedMarchDistance">
        {String(forcedMarchDistance)}
      </Value>,
    ],
  ];
  return (
    <>
      <Chart
        title={t('app.reference.terrain.title')}
        columns={COLUMNS.map((column) => t(`app.reference.terrain.column.${column}`))}
        rows={[
          ...TERRAINS.map((kind) => row(t(`terms.terrain.${kind}`), `terrain.${kind}`, terrain[kind], false)),
          ...HEXSIDES.map((kind) => row(t(`app.feature.${kind}`), `hexsides.${kind}`, hexsides[kind], true)),
          row(t('app.reference.terrain.slope'), 'slope', slope, true),
        ]}
      />
      <Chart
        title={t('app.reference.movement.title')}
        rows={[
          ...ROADS.map((road): ChartRow => [
            t(`app.feature.${road}`),
            <Value battle={battle} path={`charts.roads.${road}`} />,
          ]),
          ...(movement.commanderRoad === undefined ? [] : [commanderRoad]),
          ...(forcedMarch ? forcedMarchRows : []),
          ...(['throughFriends', 'leaveZone'] as const).map((cost): ChartRow => [
            t(`app.reference.movement.${cost}`),
            <Value battle={battle} path={`charts.movement.${cost}`} adds />,
          ]),
          ...(['troops', 'strength', 'batteries', 'batteriesWithTroops'] as const).map((limit): ChartRow => [
            t(`app.reference.stacking.${limit}`),
            <Value battle={battle} path={`charts.stacking.${limit}`} />,
          ]),
        ]}
      />
    </>
  );
}
