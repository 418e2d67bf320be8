import type { JSX } from 'preact';
import { compareCharts } from '../../../battle/differences/charts.ts';
import type { Row } from '../../../battle/files/index.ts';
import { withCountersFor, withEdition } from '../../../battle/index.ts';
import { CounterFace } from '../../board/index.ts';
import { useText } from '../../language.tsx';
import type { Bench } from '../bench.ts';
import { Profiles } from '../profiles/Profiles.tsx';
import { battleSheets } from './battle-sheets.ts';
import { SheetView } from './SheetView.tsx';

export function CountersPage({ bench }: { bench: Bench }): JSX.Element {
  const { stage } = bench;
  const emblemOf = ({ id }: Row): JSX.Element | null => {
    const unit = stage.unitById.get(String(id));
    return unit === undefined ? null : (
      <CounterFace battle={stage} unit={unit} state="goodOrder" ratings={stage.units[unit].goodOrder} />
    );
  };
  return (
    <div class="editor-long">
      <SheetView
        bench={bench}
        sheet={battleSheets(useText(), bench.data).units}
        baseline={withCountersFor(bench.standard.data, bench.data)}
        emblemOf={emblemOf}
      />
    </div>
  );
}

export function CommandPage({ bench }: { bench: Bench }): JSX.Element {
  const sheets = battleSheets(useText(), bench.data);
  return (
    <div class="editor-sheets">
      {(['commanders', 'formations', 'divisions', 'markers'] as const).map((name) => (
        <SheetView key={name} bench={bench} sheet={sheets[name]} />
      ))}
      <Profiles bench={bench} />
    </div>
  );
}

export function ChartsPage({ bench }: { bench: Bench }): JSX.Element {
  const { standard, data } = bench;
  const sheets = battleSheets(useText(), data);
  // A value of the first edition is not one that the owner changed.
  const edition = compareCharts(standard.data, data).find(({ change }) => change === 'edition');
  const baseline = withEdition(standard.data, 'first', edition?.options ?? []);
  return (
    <div class="editor-sheets">
      {(['terrain', 'hexsides', 'ratios', 'ranges', 'charts'] as const).map((name) => (
        <SheetView key={name} bench={bench} sheet={sheets[name]} baseline={baseline} />
      ))}
    </div>
  );
}
