import { readBattle, standingOf, type Battle, type BattleData } from '../../src/battle/index.ts';

type Counter = BattleData['units'][number];
type CounterTest = (unit: Counter, formation: BattleData['formations'][number]) => boolean;
/** Where a number stands in a battle's data, as `units.ID.goodOrder.strength`. */
type PathsIn = (data: BattleData) => string[];

const infantryOf =
  (...nations: string[]): CounterTest =>
  (unit, { nationality }) =>
    unit.type === 'infantry' && nations.includes(nationality);
const ALLIES = ['british', 'kgl', 'dutch-belgian', 'brunswick'];

/** The paths of a rating, on both sides of each counter that `holds`. */
const rating =
  (name: string, holds: CounterTest): PathsIn =>
  (data) =>
    data.units
      .filter((unit) =>
        holds(
          unit,
          data.formations.find(({ id }) => id === unit.formation)!,
        ),
      )
      .flatMap(({ id }) => ['goodOrder', 'disordered'].map((face) => `units.${id}.${face}.${name}`));
const at =
  (...paths: string[]): PathsIn =>
  () =>
    paths;

/** Reconstructed numbers, each with the one step that it is moved by. */
export const NUMBERS = {
  'french-movement': ['French infantry movement 4 → 5', 1, rating('movement', infantryOf('french'))],
  'allied-movement': ['Allied infantry movement 4 → 5', 1, rating('movement', infantryOf(...ALLIES))],
  'cavalry-movement': ['Cavalry movement −1', -1, rating('movement', ({ type }) => type.endsWith('cavalry'))],
  'french-cohesion': ['French infantry cohesion +1', 1, rating('cohesion', infantryOf('french'))],
  'british-cohesion': ['British infantry cohesion −1', -1, rating('cohesion', infantryOf('british'))],
  'dutch-cohesion': [
    'Dutch-Belgian infantry cohesion +1',
    1,
    rating('cohesion', infantryOf('dutch-belgian')),
  ],
  'german-cohesion': [
    'KGL and Brunswick infantry cohesion +1',
    1,
    rating('cohesion', infantryOf('kgl', 'brunswick')),
  ],
  'allied-engagement': ['Allied infantry engagement +1', 1, rating('engagement', infantryOf(...ALLIES))],
  'french-strength': ['French infantry strength −1', -1, rating('strength', infantryOf('french'))],
  'gun-strength': [
    'Strength of all guns +1',
    1,
    rating('strength', ({ type }) => type.endsWith('artillery')),
  ],
  'french-initiative': [
    'Initiative of French formations +1',
    1,
    ({ formations }) =>
      formations.filter(({ side }) => side === 'french').map(({ id }) => `formations.${id}.initiative`),
  ],
  'ney-orders': ['Ney’s orders 3 → 4', 1, at('commanders.ney.orders')],
  village: [
    'Shock at a village or farm −2 → −1',
    1,
    at('charts.terrain.village.shock', 'charts.terrain.farm.shock'),
  ],
  woods: ['Shock at woods −1 → −2', -1, at('charts.terrain.woods.shock')],
  slope: ['Shock uphill −1 → 0', 1, at('charts.slope.shock')],
  zone: ['Leaving a zone of control +1 → +2', 1, at('charts.movement.leaveZone')],
  demoralisation: ['Demoralised at ½ → ¼', -0.25, at('charts.rally.demoralisedShare')],
} satisfies Record<string, [label: string, step: number, pathsIn: PathsIn]>;
export type NumberName = keyof typeof NUMBERS;

/** A field of an object, or the item of a list that has this id. */
function partOf(whole: unknown, key: string): unknown {
  if (Array.isArray(whole)) return (whole as { id: string }[]).find(({ id }) => id === key);
  return (whole as Record<string, unknown>)[key];
}

/** The battle with one of those numbers moved. A printed or series value is refused. */
export function changed(battle: Battle, name: NumberName): Battle {
  const [, step, pathsIn] = NUMBERS[name];
  const data = JSON.parse(JSON.stringify(battle.data)) as BattleData;
  for (const path of pathsIn(data)) {
    if (standingOf(data, path) !== 'reconstructed') throw new Error(`${path} is not reconstructed.`);
    const keys = path.split('.');
    const last = keys.pop()!;
    (keys.reduce<unknown>(partOf, data) as Record<string, number>)[last] += step;
  }
  return readBattle(data);
}
