import type { JSX } from 'preact';
import type { Row, TableName } from '../../../battle/files/index.ts';
import { CounterFace } from '../../board/index.ts';
import { useText } from '../../language.tsx';
import type { Bench } from '../bench.ts';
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
      <SheetView bench={bench} sheet={battleSheets(useText(), bench.data).units} emblemOf={emblemOf} />
    </div>
  );
}

function pageOf(...names: TableName[]): (props: { bench: Bench }) => JSX.Element {
  return function Sheets({ bench }) {
    const sheets = battleSheets(useText(), bench.data);
    return (
      <div class="editor-sheets">
        {names.map((name) => (
          <SheetView key={name} bench={bench} sheet={sheets[name]} />
        ))}
      </div>
    );
  };
}

export const CommandPage = pageOf('commanders', 'formations', 'divisions', 'markers');
export const ChartsPage = pageOf('terrain', 'hexsides', 'ratios', 'ranges', 'charts');
