import type { BattleData } from './schema/battle.ts';
import type { Layout } from './schema/map.ts';
import type { ScenarioData } from './schema/scenario.ts';
import { withoutAccents } from './spelling.ts';
import { isDerived, namesStandard } from './standing.ts';

/** With room left for the suffix that tells two of one name apart. */
const LONGEST_ID = 50;

/** The id that goes with a battle's name: `Freeman’s Farm` gives `freemans-farm`. It never begins as the standard's. */
export function idOfName(standard: BattleData, name: string): string {
  const words = withoutAccents(
    name.toLowerCase().replaceAll('œ', 'oe').replaceAll('æ', 'ae').replaceAll('ß', 'ss'),
  )
    .replace(/['’]/g, '')
    .match(/[a-z0-9]+/g);
  const id = words?.join('-') ?? 'battle';
  return (id.startsWith(standard.id) ? `my-${id}` : id).slice(0, LONGEST_ID).replace(/-$/, '');
}

/**
 * The id that an edit calls for, or null if the battle keeps its own. The id follows a new name, but for a copy that
 * is still named after the standard battle. A battle that is no longer a copy gives up the standard one's id.
 */
export function idAfterEdit(standard: BattleData, before: BattleData, after: BattleData): string | null {
  const hasStandardId = after.id.startsWith(standard.id);
  const follows =
    before.name === after.name
      ? hasStandardId && !isDerived(standard, after)
      : !(hasStandardId && namesStandard(standard, after.name));
  return follows ? idOfName(standard, after.name) : null;
}

export interface BlankBattle extends Pick<BattleData, 'name' | 'turnOneHour'>, Omit<Layout, 'westernRows'> {
  readonly turns: number;
}

/** Open ground, no counter, the series' charts and one scenario with nobody in it. Nothing is claimed as printed. */
export function blankBattle(standard: BattleData, wanted: BlankBattle): BattleData {
  const { name, turnOneHour, rows, columns, turns } = wanted;
  const { charts } = standard;
  const claims = Object.entries(standard.standings).filter(
    ([pattern, standing]) => pattern.startsWith('charts.') && standing !== 'printed',
  );
  const scenario: ScenarioData = {
    id: 'S1',
    name,
    firstTurn: 1,
    lastTurn: turns,
    firstInitiative: 'french',
    setup: {},
    orderedAtStart: [],
    arrivals: [],
    entryOrder: [],
    markersFromTurn: {},
    specialMarkers: [],
    reserves: {},
    orderLimits: [],
    bans: [],
    victory: { margin: 3, eliminated: 2, routed: 1, objectives: [] },
  };
  const layers = { terrain: {}, elevation: {}, roads: [], streams: [], places: [] };
  return {
    id: idOfName(standard, name),
    name,
    turnOneHour,
    standings: Object.fromEntries(claims),
    sides: { french: { edge: 'south' }, allied: { edge: 'north' } },
    commanders: [],
    formations: [],
    divisions: [],
    specialMarkers: [],
    units: [],
    map: { rows, columns, westernRows: 'even', defaultLevel: 1, ...layers },
    charts: { ...charts, stacking: { ...charts.stacking, mixedNationalities: [] } },
    scenarios: [scenario],
  };
}
