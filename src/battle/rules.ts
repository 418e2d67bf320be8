import type { Charts } from './schema/charts.ts';

type Switches = Required<NonNullable<Charts['rules']>>;

/** The charts' optional values, resolved. One that the data omits plays as in the first edition. */
export interface Rules extends Readonly<Switches> {
  readonly openFlank: number;
  readonly commanderRoad: number;
  readonly forcedMarchRate: number;
  readonly forcedMarchDistance: number;
}

export function rulesOf({ rules = {}, shock, movement, roads }: Charts): Rules {
  return {
    sixHexZones: rules.sixHexZones ?? false,
    goodOrderZones: rules.goodOrderZones ?? false,
    goodOrderAttacks: rules.goodOrderAttacks ?? false,
    cavalryMustCharge: rules.cavalryMustCharge ?? false,
    dutyToAttack: rules.dutyToAttack ?? false,
    recoilThroughZones: rules.recoilThroughZones ?? false,
    recoilKeepsGuns: rules.recoilKeepsGuns ?? false,
    runThroughZones: rules.runThroughZones ?? false,
    forcedMarch: rules.forcedMarch ?? false,
    rallyOccupies: rules.rallyOccupies ?? false,
    openFlank: shock.openFlank ?? 0,
    commanderRoad: movement.commanderRoad ?? roads.road,
    forcedMarchRate: movement.forcedMarchRate ?? 2,
    forcedMarchDistance: movement.forcedMarchDistance ?? 3,
  };
}

/** The charts with every optional value written out. */
export function resolvedCharts(charts: Charts): Charts {
  const { openFlank, commanderRoad, forcedMarchRate, forcedMarchDistance, ...rules } = rulesOf(charts);
  return {
    ...charts,
    movement: { ...charts.movement, commanderRoad, forcedMarchRate, forcedMarchDistance },
    shock: { ...charts.shock, openFlank },
    rules,
  };
}
