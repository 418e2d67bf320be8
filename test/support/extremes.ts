import { checkBattle, standardBattle, type Battle, type BattleData } from '../../src/battle/index.ts';

type UnitType = BattleData['units'][number]['type'];
type SideName = BattleData['formations'][number]['side'];

interface Plan {
  /** Of the map, in hexes each way. */
  size: number;
  /** Of each side. */
  units: number;
  perFormation: number;
  movement?: number;
  types?: readonly UnitType[];
  /** The row and column of a side's nth unit, as a distance from the middle row and a column. */
  place: (index: number) => [number, number];
  edit?: (data: BattleData) => void;
}

const SIDES: readonly SideName[] = ['french', 'allied'];
const ALL_ARMS: readonly UnitType[] = ['infantry', 'infantry', 'light-cavalry', 'foot-artillery'];

const PROFILES: readonly Partial<BattleData['specialMarkers'][number]>[] = [
  { initiative: 5, mustShock: true },
  { initiative: 5, mustShock: true, statusFirst: true, units: 99 },
  { initiative: 5, units: 99, strikers: 98 },
  { salvo: true, units: 4 },
];

const hexAt = (row: number, column: number): string =>
  [row, column].map((part) => String(part).padStart(2, '0')).join('');

/** Two armies on a clear map, every special marker to hand, and each chart's figure at its greatest. */
function battleOf({
  size,
  units,
  perFormation,
  movement = 4,
  types = ['infantry'],
  place,
  edit,
}: Plan): Battle {
  const data = structuredClone(standardBattle().data);
  const middle = Math.ceil(size / 2);
  const setup: Record<string, string> = {};
  Object.assign(data, { standings: {}, units: [], formations: [], divisions: [] });
  data.map = {
    ...data.map,
    rows: size,
    columns: size,
    terrain: {},
    elevation: {},
    roads: [],
    streams: [],
    places: [],
  };
  data.charts.stacking = {
    troops: 4,
    strength: 12,
    batteries: 4,
    batteriesWithTroops: 4,
    routed: 4,
    mixedNationalities: [],
  };
  data.charts.results.recoilDistance = 5;
  Object.assign(data.charts.movement, { forcedMarchRate: 4, forcedMarchDistance: 8 });
  data.charts.shock.evadeDistance = 4;
  data.charts.charge.maxDistance = 8;
  data.specialMarkers = SIDES.flatMap((side) => {
    const named = (kind: string): { id: string; name: string; side: SideName } => ({
      id: `${side}-${kind}`,
      name: kind,
      side,
    });
    return [
      { ...named('assault'), kind: 'assault', initiative: 5, units: 99 },
      { ...named('charge'), kind: 'charge', initiative: 5 },
      { ...named('sortie'), kind: 'sortie', initiative: 5, nationalities: [side], distance: 99 },
      { ...named('salvo'), kind: 'salvo', nationalities: [side], units: 4, modifier: 0 },
    ] as const;
  }).map((marker) => structuredClone(marker) as BattleData['specialMarkers'][number]);

  for (const side of SIDES) {
    const rowAt = (depth: number): number => (side === 'french' ? middle + 1 + depth : middle - depth);
    for (let index = 0; index < units; index++) {
      const formation = `${side}-${Math.floor(index / perFormation)}`;
      if (index % perFormation === 0)
        data.formations.push({ id: formation, name: formation, side, nationality: side, initiative: 5 });
      const type = types[index % types.length];
      const isGuns = type.endsWith('artillery');
      const ratings = { strength: 6 - (index % 5), cohesion: 7, movement, ...(!isGuns && { engagement: 8 }) };
      const id = `${formation}-${index}`;
      data.units.push({
        id,
        name: id,
        formation,
        type,
        goodOrder: ratings,
        disordered: ratings,
        ...(isGuns && { range: 20 }),
      });
      const [depth, column] = place(index);
      setup[id] = hexAt(rowAt(depth), column);
    }
    const commander = data.commanders.find((each) => each.side === side)!;
    Object.assign(commander, { orders: 99, range: 99, movement: 99 });
    setup[commander.id] = hexAt(side === 'french' ? size : 1, middle);
  }

  const [model] = data.scenarios;
  data.scenarios = [
    {
      ...{ id: 'S', name: 'S', firstTurn: 1, lastTurn: 2, firstInitiative: 'french', setup },
      ...{ orderedAtStart: [], arrivals: [], entryOrder: [], reserves: {}, orderLimits: [], bans: [] },
      markersFromTurn: Object.fromEntries(data.formations.map(({ id }) => [id, [1, 1]])),
      specialMarkers: data.specialMarkers.map(({ id }) => ({ marker: id, fromTurn: 1, uses: 2 })),
      victory: {
        ...model.victory,
        objectives: [{ hex: hexAt(middle, middle), french: 4, allied: 4, holder: 'allied' }],
      },
    },
  ];
  edit?.(data);
  const { battle, faults } = checkBattle(data);
  if (!battle) throw new Error(`The battle is refused: ${JSON.stringify(faults.slice(0, 3))}`);
  return battle;
}

const inRanks =
  (width: number, gap = 0) =>
  (index: number): [number, number] => [gap + Math.floor(index / width), 1 + (index % width)];

/** Battles that pass every check, each at some of the limits when a side has 500 units. */
export const EXTREMES: Record<string, (units: number) => Battle> = {
  /** Each side's infantry in one hex, face to face. */
  crowd: (units) => battleOf({ size: 15, units, perFormation: units, place: () => [0, 8] }),
  /** The same with all arms, too far apart to meet at once. */
  mixedCrowd: (units) =>
    battleOf({ size: 15, units, perFormation: units, types: ALL_ARMS, place: () => [2, 8] }),
  /** Ranks in contact across the largest map, which each unit can cross in one move. */
  ranks: (units) =>
    battleOf({ size: 99, units, perFormation: units, movement: 99, types: ALL_ARMS, place: inRanks(99) }),
  /** The same ranks, so far apart that every move may be a forced march. */
  marchers: (units) =>
    battleOf({ size: 99, units, perFormation: units, movement: 99, types: ALL_ARMS, place: inRanks(99, 30) }),
  /** No hex is empty and none may be shared, so each recoil tries every way through friends, in zones or not. */
  jam: (units) => {
    const size = 2 * Math.floor(Math.sqrt(units / 2));
    return battleOf({
      ...{ size, units: (size * size) / 2, perFormation: units, place: inRanks(size) },
      edit: (data) => (data.charts.stacking.troops = 1),
    });
  },
  /** Ranks in contact, under markers whose profiles call the most units and limit them the least. */
  profiles: (units) =>
    battleOf({
      ...{ size: 99, units, perFormation: units / 50, movement: 99, types: ALL_ARMS, place: inRanks(99) },
      edit: (data) => {
        data.specialMarkers = data.specialMarkers.map(({ id, name, side }, index) => ({
          ...{ id, name, side },
          formations: data.formations.flatMap((formation) => (formation.side === side ? formation.id : [])),
          distance: 99,
          ...PROFILES[index % PROFILES.length],
        }));
      },
    }),
  /** Each unit a group of its own. */
  loners: (units) =>
    battleOf({
      ...{ size: 99, units, perFormation: units, place: inRanks(99) },
      edit: (data) => (data.charts.command.groupDistance = 0),
    }),
  /** The most formations and divisions, and half the formations in reserve. */
  staff: (units) =>
    battleOf({
      ...{ size: 99, units: units * 0.9, perFormation: 3, place: inRanks(99, 1) },
      edit: ({ formations, divisions, scenarios: [scenario] }) =>
        formations.forEach((formation, index) => {
          formation.division = `division-${Math.floor(index / 3)}`;
          if (index % 3 === 0)
            divisions.push({ id: formation.division, name: formation.division, initiative: 5 });
          if (index % 6 >= 3) scenario.reserves[formation.id] = [{ fromTurn: 1, points: 1 }];
        }),
    }),
  /** Each army enters by one hex, in a long order of entry, toward the most objectives. */
  queue: (units) =>
    battleOf({
      ...{ size: 99, units, perFormation: units / 10, movement: 20, types: ALL_ARMS, place: inRanks(99) },
      edit: ({ formations, divisions, units: all, scenarios: [scenario] }) => {
        for (const side of SIDES) {
          const own = formations.filter((formation) => formation.side === side);
          const counters = all.map(({ id }) => id).filter((id) => id.startsWith(side));
          divisions.push({ id: side, name: side, initiative: 5 });
          for (const id of counters) delete scenario.setup[id];
          scenario.arrivals.push({ turn: 1, hex: side === 'french' ? '9950' : '0150', counters });
          own.forEach((formation, index) => {
            formation.division = side;
            for (const { id } of own.slice(0, index)) scenario.entryOrder.push([id, formation.id]);
          });
        }
        scenario.victory.objectives = Array.from({ length: 4 * units }, (_, index) => ({
          ...{ hex: hexAt(40 + Math.floor(index / 99), 1 + (index % 99)), french: 1, allied: 1 },
          holder: 'allied',
        }));
      },
    }),
};
