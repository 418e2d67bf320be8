import type { BattleData } from '../../../battle/index.ts';
import { describeWord, type Text } from '../../../text/index.ts';
import { capitalised } from '../tables/battle-sheets.ts';
import type { Named, Sheet } from '../tables/sheet.ts';
import type { PartName } from './parts.ts';
import { scenarioTable } from './tables.ts';

const OWN_COLUMNS = ['firstMarker', 'secondMarker', 'leader', 'follower', 'id'] as const;

function namer(items: readonly Named[]): (id: unknown) => string {
  const names = new Map<unknown, string>(items.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? String(id);
}

/** The tables of one scenario. */
export function scenarioSheets(text: Text, data: BattleData, index: number): Record<PartName, Sheet> {
  const { t } = text;
  const { formations, specialMarkers, map } = data;
  const scenario = data.scenarios[index];
  const { firstTurn, lastTurn } = scenario;
  const word = (key: unknown): string => capitalised(describeWord(text, String(key)));
  const sheet = (name: PartName, more: Partial<Sheet>): Sheet => ({
    table: scenarioTable(name, data, index),
    title: t(`app.editor.scenario.part.${name}`),
    hint: t(`app.editor.scenario.hint.${name}`),
    headingOf: (column) => {
      const own = OWN_COLUMNS.find((each) => each === column);
      return own ? t(`app.editor.scenario.column.${own}`) : word(column);
    },
    nameOf: (_, place) => t('app.editor.table.row', { rank: place + 1 }),
    ...more,
  });
  const formationName = namer(formations);
  const counterName = namer([
    ...data.commanders,
    ...data.units.map(({ id, name, formation }) => ({ id, name: `${name} (${formationName(formation)})` })),
  ]);
  const [first, second = first] = formations.map(({ id }) => id);
  const unused = specialMarkers.find(({ id }) =>
    scenario.specialMarkers.every(({ marker }) => marker !== id),
  );
  const middle = Math.ceil(map.rows / 2) * 100 + Math.ceil(map.columns / 2);
  return {
    terms: sheet('terms', { nameOf: ({ setting }) => word(setting) }),
    objectives: sheet('objectives', { blank: { hex: middle, french: 1, allied: 1, holder: 'allied' } }),
    specialMarkers: sheet('specialMarkers', {
      blank: { marker: (unused ?? specialMarkers.at(0))?.id, fromTurn: firstTurn, uses: 1 },
      references: { marker: specialMarkers },
    }),
    reserves: sheet('reserves', {
      blank: { formation: first, fromTurn: firstTurn, points: 1 },
      references: { formation: formations },
    }),
    entryOrder: sheet('entryOrder', {
      blank: { leader: first, follower: second },
      references: { leader: formations, follower: formations },
    }),
    orderLimits: sheet('orderLimits', { blank: { side: 'allied', orders: 1, untilTurn: lastTurn } }),
    bans: sheet('bans', { blank: { side: 'french', column: 1, untilTurn: firstTurn } }),
    markers: sheet('markers', { nameOf: ({ formation }) => formationName(formation) }),
    stations: sheet('stations', { nameOf: ({ id }) => counterName(id) }),
  };
}
