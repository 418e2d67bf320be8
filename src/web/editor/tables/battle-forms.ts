import { TABLES, type TableName, type CellValue } from '../../../battle/files/index.ts';
import { settingOf, type BattleData } from '../../../battle/index.ts';
import { describeSetting, signed, type Text } from '../../../text/index.ts';
import { inScenarios, withFormations, withCounterStarts } from '../edits/counter-starts.ts';
import { withoutFormation } from '../edits/profiles.ts';
import { COUNTER_HEADINGS, describeChoice, type TableForm } from './table-form.ts';

function forgetCounter(data: BattleData, id: string): BattleData {
  return inScenarios(data, (scenario) => withCounterStarts(data, scenario, new Map([[id, null]])));
}

function forgetFormation(data: BattleData, id: string): BattleData {
  const specialMarkers = data.specialMarkers.map((marker) => withoutFormation(marker, id));
  return inScenarios({ ...data, specialMarkers }, (scenario) =>
    withFormations(scenario, (other) => other !== id),
  );
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The tables of the battle's files. */
export function battleForms(text: Text, data: BattleData): Record<TableName, TableForm> {
  const { t } = text;
  const word = (key: unknown, wording = text): string =>
    capitalised(describeChoice(wording, data.sides, String(key)));
  const form = (name: TableName, more: Partial<TableForm> = {}): TableForm => ({
    table: TABLES[name],
    home: [TABLES[name].paths[0][0], name],
    sides: data.sides,
    title: t(`app.editor.table.${name}`),
    headingOf: word,
    nameOf: (row, rowIndex) =>
      typeof row.name === 'string' ? row.name : t('app.editor.table.row', { rank: rowIndex + 1 }),
    ...more,
  });
  return {
    units: form('units', {
      idPrefix: 'unit-',
      aliases: { name: COUNTER_HEADINGS },
      knownBy: ['name', 'formation'],
      hint: t('app.editor.table.hint'),
      references: { formation: data.formations },
      forget: forgetCounter,
    }),
    commanders: form('commanders', {
      idPrefix: 'commander-',
      headingOf: (column, wording) => word(column === 'range' ? 'commandRange' : column, wording),
      aliases: { name: [...COUNTER_HEADINGS, 'général', 'commander'] },
      forget: forgetCounter,
    }),
    formations: form('formations', {
      idPrefix: 'formation-',
      hint: t('app.editor.table.formationsHint'),
      aliases: { name: ['formation'] },
      references: { division: data.divisions },
      forget: forgetFormation,
    }),
    divisions: form('divisions', {
      idPrefix: 'division-',
      aliases: { name: ['division'] },
      forget: (old, id) =>
        TABLES.formations.withRows(
          old,
          TABLES.formations
            .rowsOf(old)
            .map((row) => (row.division === id ? { ...row, division: undefined } : row)),
        ),
    }),
    markers: form('markers', {
      idPrefix: 'marker-',
      width: 3,
      aliases: { name: ['marqueur', 'marker'] },
      forget: (old, id) =>
        inScenarios(old, (scenario) => ({
          ...scenario,
          specialMarkers: scenario.specialMarkers.filter(({ marker }) => marker !== id),
        })),
    }),
    terrain: form('terrain', {
      hint: t('app.editor.table.barred'),
      aliases: { terrain: ['type de terrain', 'terrain type'] },
      nameOf: (row, _, wording) => word(row.terrain, wording),
    }),
    hexsides: form('hexsides', { nameOf: (row, _, wording) => word(row.hexside, wording) }),
    ratios: form('ratios', {
      hint: t('app.editor.table.ratiosHint', { worst: signed(data.charts.shock.worstRatio) }),
    }),
    ranges: form('ranges'),
    charts: form('charts', {
      hint: t('app.editor.table.switches'),
      isElsewhere: (row) => String(row.setting).startsWith('rules.'),
      implied: (battle, row) =>
        row.value === undefined ? (settingOf(battle, String(row.setting)) as CellValue) : undefined,
      nameOf: (row, _, wording = text) => describeSetting(wording, String(row.setting)),
    }),
  };
}
