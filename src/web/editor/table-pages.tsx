import type { JSX } from 'preact';
import { compareCharts, withSeriesCharts } from '../../battle/differences/charts.ts';
import type { Row } from '../../battle/files/index.ts';
import { withCountersFor, withEdition } from '../../battle/index.ts';
import { CounterFace } from '../board/index.ts';
import { useText } from '../kit/language.tsx';
import type { Editing } from './common/editing.ts';
import { Profiles } from './profiles/Profiles.tsx';
import { battleForms } from './tables/battle-forms.ts';
import { TableView } from './tables/TableView.tsx';

export function CountersPage({ editing }: { editing: Editing }): JSX.Element {
  const { drawable } = editing;
  const emblemOf = ({ id }: Row): JSX.Element | null => {
    const unit = drawable.unitById.get(String(id));
    return unit === undefined ? null : (
      <CounterFace battle={drawable} unit={unit} state="goodOrder" ratings={drawable.units[unit].goodOrder} />
    );
  };
  return (
    <div class="editor-long">
      <TableView
        editing={editing}
        form={battleForms(useText(), editing.data).units}
        baseline={editing.original && withCountersFor(editing.original, editing.data)}
        emblemOf={emblemOf}
      />
    </div>
  );
}

export function CommandPage({ editing }: { editing: Editing }): JSX.Element {
  const forms = battleForms(useText(), editing.data);
  return (
    <div class="editor-tables">
      {(['commanders', 'formations', 'divisions', 'markers'] as const).map((name) => (
        <TableView key={name} editing={editing} form={forms[name]} />
      ))}
      <Profiles editing={editing} />
    </div>
  );
}

export function ChartsPage({ editing }: { editing: Editing }): JSX.Element {
  const { standard, original, data } = editing;
  const forms = battleForms(useText(), data);
  // A value of the first edition is not one that the owner changed.
  const edition = compareCharts(standard.data, data).find(({ change }) => change === 'edition');
  const baseline = withEdition(
    original ?? withSeriesCharts(standard.data, data),
    'first',
    edition?.options ?? [],
  );
  return (
    <div class="editor-tables">
      {(['terrain', 'hexsides', 'ratios', 'ranges', 'charts'] as const).map((name) => (
        <TableView key={name} editing={editing} form={forms[name]} baseline={baseline} />
      ))}
    </div>
  );
}
