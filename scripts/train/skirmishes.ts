import { RULE_NAMES, withEdition, type Battle, type BattleData, type Hex } from '../../src/battle/index.ts';
import type { Random } from '../../src/rules/index.ts';

type ScenarioData = BattleData['scenarios'][number];

const SCENARIOS = 8;

/** From a lone unit a side to a few brigades, a move or two apart, for a few turns. */
function skirmish({ grid, ground, data }: Battle, id: string, random: Random): ScenarioData {
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  const key = grid.at(between(9, 19), between(7, 14));
  const taken = new Set<Hex>();
  const near = (centre: Hex, radius: number): string => {
    const isFree = (hex: Hex): boolean => !taken.has(hex) && ground.terrain[hex] === 'clear';
    const free = [centre, ...grid.within(centre, radius)].filter(isFree);
    if (free.length === 0) return near(centre, radius + 1);
    const hex = random.pick(free);
    taken.add(hex);
    return grid.name(hex);
  };
  const objective = near(key, 0);
  taken.clear();

  const holder = random.pick(['french', 'allied'] as const);
  const [firstTurn, size] = [between(2, 5), between(1, 3)];
  const setup: ScenarioData['setup'] = {};
  const markersFromTurn: ScenarioData['markersFromTurn'] = {};
  for (const side of ['french', 'allied'] as const) {
    const rows = (side === 'french' ? 1 : -1) * (side === holder ? between(-2, 2) : between(2, 6));
    const formations = random.shuffled(data.formations.filter((formation) => formation.side === side));
    for (const { id: formation } of formations.slice(0, size + random.below(side === 'allied' ? 3 : 2))) {
      const centre = grid.at(grid.r[key] + rows + between(-1, 1), grid.column(key) + between(-3, 3));
      const units = data.units.filter((unit) => unit.formation === formation);
      for (const unit of units.slice(0, between(1, 2 * size + 1)))
        setup[unit.id] = near(centre, between(1, 2));
      markersFromTurn[formation] = [1, 1];
    }
    const commander = data.commanders.find((each) => each.side === side)!;
    if (random.below(3) > 0) setup[commander.id] = near(grid.at(grid.r[key] + rows, grid.column(key)), 1);
  }
  const [model] = data.scenarios;
  const points = between(1, 6);
  return {
    ...model,
    id,
    firstTurn,
    lastTurn: firstTurn + between(1, 4),
    firstInitiative: random.pick(['french', 'allied'] as const),
    setup,
    markersFromTurn,
    specialMarkers: model.specialMarkers
      .filter(() => random.below(3) === 0)
      .map((each) => ({ ...each, fromTurn: 1 })),
    orderedAtStart: [],
    arrivals: [],
    entryOrder: [],
    reserves: {},
    orderLimits: [],
    bans: [],
    victory: {
      ...model.victory,
      margin: between(2, 6),
      objectives: random.below(10) === 0 ? [] : [{ hex: objective, french: points, allied: points, holder }],
    },
  };
}

/** The standard battle's map and counters, under either edition, with small scenarios in the place of its own. */
export function skirmishes(standard: Battle, random: Random): BattleData {
  const data = withEdition(standard.data, 'first', random.below(4) === 0 ? RULE_NAMES : []);
  const scenarios = Array.from({ length: SCENARIOS }, (_, index) => skirmish(standard, `S${index}`, random));
  return { ...data, scenarios };
}
