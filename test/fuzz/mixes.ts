import {
  ARM_NAMES,
  checkBattle,
  PACES,
  readBattle,
  RULE_NAMES,
  SIDE_NAMES,
  withEdition,
  type Battle,
  type BattleData,
} from '../../src/battle/index.ts';
import { Random } from '../../src/rules/index.ts';

type SpecialMarker = BattleData['specialMarkers'][number];

/** The data with each option at either edition's value, by lot. */
export function withMixedOptions(data: BattleData, random: Random): BattleData {
  const chosen = RULE_NAMES.filter(() => random.below(2) === 0);
  return withEdition(withEdition(data, 'first'), 'second', chosen);
}

/** A special marker with any of a profile's fields, with no regard for sense. */
export function inventMarker(
  random: Random,
  id: string,
  formations: BattleData['formations'],
): SpecialMarker {
  const chance = (oneIn: number): boolean => random.below(oneIn) === 0;
  const few = (): number => (chance(10) ? 99 : 1 + random.below(4));
  const some = <T>(items: readonly T[]): T[] => {
    const distinct = random.shuffled([...new Set(items)]);
    return distinct.slice(0, 1 + random.below(distinct.length));
  };
  const side = random.pick(SIDE_NAMES);
  const own = formations.filter((formation) => formation.side === side);
  return {
    id,
    name: id,
    side,
    ...(chance(4) && { kind: random.pick(['assault', 'charge', 'sortie', 'salvo'] as const) }),
    ...(!chance(4) && { initiative: random.below(10) }),
    ...(chance(2) && { arms: some(ARM_NAMES) }),
    ...(chance(4) && { nationalities: some(own.map(({ nationality }) => nationality)) }),
    ...(chance(4) && { formations: some(own.map((formation) => formation.id)) }),
    ...(chance(3) && { distance: few() }),
    ...(chance(2) && { units: few() }),
    ...(chance(2) && { statusFirst: chance(2) }),
    ...(chance(2) && { movement: random.pick(PACES) }),
    ...(chance(3) && { fire: chance(3) }),
    ...(chance(3) && { shock: chance(3) }),
    ...(chance(3) && { charge: chance(3) }),
    ...(chance(3) && { strikers: few() }),
    ...(chance(2) && { mustShock: !chance(3) }),
    ...(chance(6) && { salvo: !chance(4), modifier: random.below(7) - 3 }),
  };
}

/** The data with six invented markers that the checks accept, in place of its own, each to hand on every turn. */
function withInventedMarkers(data: BattleData, random: Random): Battle {
  const withMarkers = (specialMarkers: SpecialMarker[]): BattleData => ({
    ...data,
    standings: {},
    specialMarkers,
    scenarios: data.scenarios.map((scenario) => ({
      ...scenario,
      specialMarkers: specialMarkers.map(({ id }) => ({ marker: id, fromTurn: scenario.firstTurn, uses: 9 })),
    })),
  });
  for (const markers: SpecialMarker[] = []; ;) {
    const marker = inventMarker(random, `special-${markers.length}`, data.formations);
    const { battle } = checkBattle(withMarkers([...markers, marker]));
    if (battle && markers.push(marker) === 6) return battle;
  }
}

const MIXES = ['second edition', 'first edition', 'mixed options', 'invented markers'] as const;
type Mix = (typeof MIXES)[number];

/** Four games in a row share a mix, since the two lowest bits of a game's number choose its players. */
export function mixOf(number: number): Mix {
  return MIXES[(number >> 2) % MIXES.length];
}

/** Gives each numbered game its variant of a battle. It keeps the last of each mix, since a new battle starts slowly. */
export class Mixer {
  private readonly data: BattleData;
  private readonly kept = new Map<Mix, { draw: number; battle: Battle }>();

  constructor({ data }: Battle) {
    this.data = data;
  }

  battleFor(number: number): Battle {
    const mix = mixOf(number);
    const draw = mix.endsWith('edition') ? 0 : number >> 2;
    if (this.kept.get(mix)?.draw !== draw)
      this.kept.set(mix, { draw, battle: this.variant(mix, Random.from(`mix ${draw}`)) });
    return this.kept.get(mix)!.battle;
  }

  private variant(mix: Mix, random: Random): Battle {
    switch (mix) {
      case 'second edition':
        return readBattle(withEdition(this.data, 'second'));
      case 'first edition':
        return readBattle(withEdition(this.data, 'first'));
      case 'mixed options':
        return readBattle(withMixedOptions(this.data, random));
      case 'invented markers':
        return withInventedMarkers(withMixedOptions(this.data, random), random);
    }
  }
}
