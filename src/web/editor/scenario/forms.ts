import type { BattleData } from '../../../battle/index.ts';
import type { Text } from '../../../text/index.ts';
import { capitalised } from '../tables/battle-forms.ts';
import { COUNTER_HEADINGS, describeChoice, type Named, type TableForm } from '../tables/table-form.ts';
import type { PartName } from './parts.ts';
import { scenarioTable } from './tables.ts';

const OWN_COLUMNS = ['firstMarker', 'secondMarker', 'leader', 'follower', 'id'] as const;
const HEX_HEADINGS = ['hexagone', 'hexagon'];

function namer(items: readonly Named[]): (id: unknown) => string {
  const names = new Map<unknown, string>(items.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? String(id);
}

/** The tables of one scenario. */
export function scenarioForms(text: Text, data: BattleData, index: number): Record<PartName, TableForm> {
  const { t } = text;
  const { formations, specialMarkers } = data;
  const word = (key: unknown, wording = text): string =>
    capitalised(describeChoice(wording, data.sides, String(key)));
  const form = (name: PartName, more: Partial<TableForm>): TableForm => ({
    table: scenarioTable(name, data, index),
    home: ['scenarios', data.scenarios[index].id, name],
    sides: data.sides,
    title: t(`app.editor.scenario.part.${name}`),
    hint: t(`app.editor.scenario.hint.${name}`),
    headingOf: (column, wording = text) => {
      const own = OWN_COLUMNS.find((each) => each === column);
      return own ? wording.t(`app.editor.scenario.column.${own}`) : word(column, wording);
    },
    nameOf: (_, position) => t('app.editor.table.row', { rank: position + 1 }),
    ...more,
  });
  const formationName = namer(formations);
  const counterName = namer([
    ...data.commanders,
    ...data.units.map(({ id, name, formation }) => ({ id, name: `${name} (${formationName(formation)})` })),
  ]);
  return {
    terms: form('terms', { nameOf: ({ setting }, _, wording) => word(setting, wording) }),
    objectives: form('objectives', {
      knownBy: ['hex'],
      aliases: { hex: HEX_HEADINGS },
    }),
    specialMarkers: form('specialMarkers', {
      knownBy: ['marker'],
      references: { marker: specialMarkers },
    }),
    reserves: form('reserves', {
      knownBy: ['formation', 'fromTurn'],
      aliases: { fromTurn: ['tour', 'turn'] },
      references: { formation: formations },
    }),
    entryOrder: form('entryOrder', {
      knownBy: ['leader', 'follower'],
      references: { leader: formations, follower: formations },
    }),
    orderLimits: form('orderLimits', {
      knownBy: ['side', 'untilTurn'],
    }),
    bans: form('bans', {
      knownBy: ['side', 'column'],
    }),
    markers: form('markers', {
      clearedBy: 'firstMarker',
      // « MA » is how the printed rules shorten « marqueur d'activation ».
      aliases: { firstMarker: ['premier MA'], secondMarker: ['second MA'] },
      nameOf: ({ formation }) => formationName(formation),
    }),
    stations: form('stations', {
      clearedBy: 'hex',
      aliases: { id: [...COUNTER_HEADINGS, 'nom', 'name'], hex: HEX_HEADINGS },
      nameOf: ({ id }) => counterName(id),
    }),
  };
}
